// What the Word files that are made from nothing have in common. Lengths are in twentieths of a point.
import {
  AlignmentType,
  BorderStyle,
  Document,
  type FileChild,
  Footer,
  type IParagraphStyleOptions,
  type IStylesOptions,
  Packer,
  PageNumber,
  PageOrientation,
  Paragraph,
  TextRun,
} from "docx";
import type { LanguageCode } from "../languages/language.ts";
import { Archive } from "./docx/archive.ts";
import { NOT_XML } from "./limits.ts";

export const A4 = { width: 11_906, height: 16_838 };
export const MARGIN = 1134;
/** The width of a Japanese character. */
export const CHARACTER = 210;

export const LINE = { style: BorderStyle.SINGLE, size: 4, color: "000000" };

const LATIN = { font: "Times New Roman", size: 24 };

const TYPE = {
  ja: { font: "ＭＳ 明朝", size: CHARACTER / 10, language: { value: "ja-JP", eastAsia: "ja-JP" } },
  sk: { ...LATIN, language: { value: "sk-SK" } },
};

interface Options {
  /** Word judges the language for itself if none is given. */
  readonly language: LanguageCode | undefined;
  readonly isLandscape?: boolean;
  /** Centred at the foot of each page. */
  readonly hasPageNumbers?: boolean;
  /** What Word's own title and headings look like. */
  readonly headingStyles?: IStylesOptions["default"];
  readonly paragraphStyles?: readonly IParagraphStyleOptions[];
}

/** Takes out the properties that the library adds, and the characters that XML forbids: Word refuses a file with one. */
function tidy(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const archive = new Archive(file);
  archive.unlink("", ({ type }) => type !== "officeDocument");
  archive.dropUnused();
  for (const path of archive.paths.filter((one) => one.endsWith(".xml")))
    archive.update(path, (xml) => xml.replace(NOT_XML, " "));
  return archive.toBytes();
}

function pageNumber(): Footer {
  const number = new TextRun({ children: [PageNumber.CURRENT] });
  return new Footer({ children: [new Paragraph({ alignment: AlignmentType.CENTER, children: [number] })] });
}

/** A Word file on A4 with no author, date or other property. */
export async function pack(
  children: FileChild[],
  { language, isLandscape = false, hasPageNumbers = false, headingStyles, paragraphStyles = [] }: Options,
): Promise<Uint8Array<ArrayBuffer>> {
  const orientation = isLandscape ? PageOrientation.LANDSCAPE : PageOrientation.PORTRAIT;
  const margin = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN };
  const document = new Document({
    creator: "",
    lastModifiedBy: "",
    styles: {
      default: {
        ...headingStyles,
        document: { run: language ? TYPE[language] : LATIN, paragraph: { spacing: { line: 300 } } },
      },
      paragraphStyles,
    },
    sections: [
      {
        properties: { page: { size: { ...A4, orientation }, margin } },
        ...(hasPageNumbers && { footers: { default: pageNumber() } }),
        children,
      },
    ],
  });
  return tidy(new Uint8Array(await Packer.toArrayBuffer(document)));
}
