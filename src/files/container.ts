import { fileTypeFromBuffer } from "file-type";
import { type Problem, Refusal } from "./problem.ts";

type Foreign = Extract<
  Problem["kind"],
  "doc" | "jtd" | "rtf" | "pdf" | "spreadsheet" | "mht" | "encrypted" | "damaged"
>;

/** Enough for a signature, and too little for the library to start unzipping. */
const SIGNATURE_BYTES = 16;

/** Old Word and Excel, Ichitaro and encrypted Word files share one container, and differ in its streams' names. */
const STREAMS: readonly (readonly [name: string, kind: Foreign])[] = [
  ["EncryptedPackage", "encrypted"],
  ["DocumentText", "jtd"],
  ["WordDocument", "doc"],
  ["Workbook", "spreadsheet"],
];

const ENDINGS: readonly (readonly [ending: RegExp, kind: Foreign])[] = [
  [/\.doc$/i, "doc"],
  [/\.jtdc?$/i, "jtd"],
  [/\.rtf$/i, "rtf"],
  [/\.pdf$/i, "pdf"],
  [/\.mht(?:ml)?$/i, "mht"],
  [/\.do[ct][xm]$/i, "damaged"],
];

function kindOfCompoundFile(bytes: Uint8Array): Foreign | undefined {
  const content = new TextDecoder("utf-16le").decode(bytes);
  return STREAMS.find(([name]) => content.includes(name))?.[1];
}

/** Tells a zip archive from text. Any other file is refused by name. */
export async function detectContainer(bytes: Uint8Array, name = ""): Promise<"zip" | "text"> {
  const type = (await fileTypeFromBuffer(bytes.subarray(0, SIGNATURE_BYTES)))?.ext;
  if (type === "zip") return type;
  if (type === "pdf" || type === "rtf") throw new Refusal({ kind: type });
  const named = ENDINGS.find(([ending]) => ending.test(name))?.[1];
  const kind = type === "cfb" ? (kindOfCompoundFile(bytes) ?? named ?? "unsupported") : named;
  if (kind) throw new Refusal({ kind });
  return "text";
}
