import * as docx from "docx";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { editedTexts } from "../../../test/files/edits.ts";
import { fixture, opened, saved } from "../../../test/files/files.ts";
import { readAccepted, rejectAll } from "../../../test/files/oracle.ts";
import { MAIN_PART, mainPartOf } from "../../../test/files/word.ts";
import { saveFile } from "../save.ts";

const INSERTIONS = ["、", ",", " ", "\n", "\n", "\t", "傘", "a", "že", "𠮷", "<&>", "e\u0301"];

async function packed(children: readonly (docx.Paragraph | docx.Table)[]): Promise<Uint8Array> {
  const levels = [{ level: 0, format: docx.LevelFormat.LOWER_LETTER, text: "%1)" }];
  const numbering = { config: [{ reference: "points", levels }] };
  return new Uint8Array(
    await docx.Packer.toBuffer(new docx.Document({ numbering, sections: [{ children }] })),
  );
}

const revision = { author: "Clerk", date: "2026-04-01T09:00:00Z" };

const prose = () => [
  new docx.Paragraph({ text: "Rozsudok", heading: docx.HeadingLevel.HEADING_1 }),
  new docx.Paragraph({
    children: [
      new docx.TextRun("Súd zistil že "),
      new docx.TextRun({ text: "dáždnik", bold: true }),
      new docx.DeletedTextRun({ text: " bol", id: 1, ...revision }),
      new docx.InsertedTextRun({ text: " nebol vôbec", id: 2, ...revision }),
      new docx.TextRun({ children: [" vrátený", new docx.Tab(), "včas."] }),
    ],
  }),
  new docx.Paragraph(""),
  new docx.Paragraph({
    children: [
      new docx.ExternalHyperlink({ link: "https://example.org/", children: [new docx.TextRun("Poučenie")] }),
      new docx.TextRun({ text: "Odvolanie nie je prípustné.", break: 1, italics: true }),
    ],
  }),
];

const cell = (text: string) => new docx.TableCell({ children: [new docx.Paragraph(text)] });
const point = (text: string) => new docx.Paragraph({ text, numbering: { reference: "points", level: 0 } });

const ruling = await packed([
  ...prose(),
  point("vrátiť dáždnik"),
  point("nahradiť trovy"),
  new docx.Table({ rows: [new docx.TableRow({ children: [cell("Poplatok"), cell("16,50 eur")] })] }),
  new docx.Paragraph("Koniec."),
]);

/** `hasLink` is false to leave out the address of the file's one link, which goes when its words do. */
const otherParts = (file: Uint8Array, hasLink = true) =>
  Object.entries(unzipSync(file, { filter: ({ name }) => name !== MAIN_PART })).map(([name, bytes]) => [
    name,
    Buffer.from(bytes)
      .toString("latin1")
      .replace(/<Relationship [^>]*"External"\/>/, hasLink ? "$&" : ""),
  ]);

/** mammoth shows neither automatic labels nor the text under ruby. */
const comparable = (text: string) => text.replace(/(?:第[一二]条　|2　|[ｲﾛab]\)?\t)|歪|\n取扱注意/g, "");

describe.each([
  ["LibreOffice", fixture("bill.docx")],
  ["the docx package", ruling],
])("random edits of a file from %s", async (_, original) => {
  const { text: whole, layout } = await opened(original);
  const lines = whole.split("\n");
  // The body is edited here. The asides have tests of their own.
  const asides = lines.splice(layout.find(({ aside }) => aside)?.line ?? lines.length);
  const originalText = lines.join("\n");
  const { html: originalHtml } = await readAccepted(original);

  it.each(["tracked", "plain"] as const)(
    "are written as %s changes or refused for a reason",
    async (changes) => {
      let written = 0;
      await fc.assert(
        fc.asyncProperty(editedTexts(originalText, INSERTIONS), async (text) => {
          const outcome = await saveFile(original, [text, ...asides].join("\n"), { changes });
          if (!outcome.ok) {
            expect(outcome.problem).toMatchObject({ kind: "refusedEdits" });
            expect(JSON.stringify(outcome.problem)).not.toContain("structure");
            return;
          }
          written += 1;
          expect(comparable((await readAccepted(outcome.bytes)).text)).toBe(comparable(text));
          const hasLink = mainPartOf(outcome.bytes).includes("<w:hyperlink");
          expect(otherParts(outcome.bytes)).toEqual(otherParts(original, hasLink));
          if (changes === "tracked")
            expect((await readAccepted(rejectAll(outcome.bytes))).html).toBe(originalHtml);
        }),
        { numRuns: 60 },
      );
      expect(written).toBeGreaterThan(15);
    },
  );
});

it("writes any edits of prose, and more edits over those", async () => {
  const original = await packed(prose());
  const { text } = await opened(original);
  const twice = editedTexts(text, INSERTIONS).chain((first) =>
    fc.tuple(fc.constant(first), editedTexts(first, INSERTIONS)),
  );
  await fc.assert(
    fc.asyncProperty(twice, async ([first, second]) => {
      const once = await saved(original, first, { author: "First" });
      const { bytes } = await saved(once.bytes, second, { author: "Second" });
      expect((await readAccepted(bytes)).text).toBe(second);
      expect((await readAccepted(rejectAll(bytes, "Second"))).text).toBe(first);
    }),
    { numRuns: 40 },
  );
});
