/** The encodings in which a text file can be opened. */
export const ENCODINGS = [
  "UTF-8",
  "UTF-16LE",
  "UTF-16BE",
  "Shift_JIS",
  "EUC-JP",
  "ISO-2022-JP",
  "windows-1250",
  "ISO-8859-2",
] as const;

export type Encoding = (typeof ENCODINGS)[number];
