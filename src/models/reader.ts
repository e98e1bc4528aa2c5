export type Reading = unknown;
