/** Invented texts, with mistakes put in on purpose, by their files. Some come with a `law` that they amend or cite. */
export const SAMPLES = [
  { name: "bill", language: "ja", text: "bill" },
  { name: "ordinance", language: "ja", text: "draft-ordinance" },
  { name: "amendment", language: "ja", text: "amendment", law: "ordinance" },
  { name: "follow", language: "ja", text: "regulation", law: "ordinance", lawAsEdited: "ordinance-amended" },
  { name: "japaneseTranscript", language: "ja", text: "japanese-transcript" },
  { name: "slovakTranscript", language: "sk", text: "slovak-transcript" },
] as const;

/** Fetched when it is picked, to keep the first screen light. */
export async function readSample(file: string): Promise<string> {
  const { default: text }: { default: string } = await import(`./${file}.txt?raw`);
  return text.trimEnd().replaceAll("\r", "");
}
