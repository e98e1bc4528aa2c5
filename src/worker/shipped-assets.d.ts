/** Defined at build time by tools/build/shipped-assets.ts. */
declare const SHIPPED_ASSETS: readonly import("./packs.ts").Asset[];
