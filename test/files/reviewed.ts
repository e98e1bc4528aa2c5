// A Word file as it comes back from its author, with every kind of thing in it that the page does not show.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { note, noteMark, p, row, run, table, W, wordFile } from "./word.ts";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const NAMESPACES = `xmlns:w="${W}" xmlns:r="${RELATIONSHIPS}" xmlns:w15="urn:w15"`;

export const REVIEWED_TEXT = [
  "貸し傘条例",
  "第１条　市長は、長傘または日傘を貸し出す。",
  "第２条　傘は、１０日以内に返さなければならない。",
  "第３条　傘の管理は、山田太郎に委託する。",
  "長傘",
  "無料",
].join("\n");

/** The names and words in the file that are not in its text, by the kind of extra that holds them. */
export const SECRETS = {
  comments: ["総務課", "財政課"],
  changes: ["佐藤係長", "十四", "廃案の条", "雨合羽", "旧題名", "書式係"],
  hiddenText: ["内部メモ"],
  properties: [
    "起案者",
    "最終更新者",
    "甲市役所",
    "案件四二",
    "変数の値",
    "file:///C:/Users/sato/a.dotx",
    "連絡先の人",
  ],
};

/** More that must go with them, though the dialog need not quote it. */
export const TRACES = [
  "郵送も可か",
  "予算は",
  "消した脚注",
  "mailto:old@example.com",
  "縮小画像",
  "保管データ",
];

const signed = (author = "佐藤係長") => `w:id="9" w:author="${author}"`;
const deleted = (content: string) =>
  `<w:del ${signed()}>${content.replaceAll(/w:t\b/g, "w:delText")}</w:del>`;
const commented = (id: number, words: string) =>
  `<w:commentRangeStart w:id="${id}"/>${run(words)}<w:commentRangeEnd w:id="${id}"/><w:r><w:commentReference w:id="${id}"/></w:r>`;
const comment = (id: number, author: string, text: string) =>
  `<w:comment w:id="${id}" w:author="${author}"><w:p xmlns:w14="urn:w14" w14:paraId="A${id}">${run(text)}</w:p></w:comment>`;
const link = (type: string, target: string) =>
  `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"${target.includes(":") ? ' TargetMode="External"' : ""}/>`;

/** `ending` is one more paragraph after the text. */
export function reviewedFile(ending?: string): Uint8Array {
  const body = [
    p(
      run("貸し傘条例", `<w:rPrChange ${signed("書式係")}><w:rPr/></w:rPrChange>`) +
        run("内部メモ", "<w:vanish/>"),
    ),
    p(run("第１条　市長は、長傘または日傘を") + commented(1, "貸し出す") + run("。")),
    p(
      `${run("第２条　傘は、")}${deleted(run("十四"))}<w:ins ${signed()}>${run("１０")}</w:ins>${run("日以内に")}` +
        commented(2, "返さ") +
        run("なければならない。"),
    ),
    p(
      `<w:hyperlink xmlns:r="${RELATIONSHIPS}" r:id="hyperlink">${deleted(run("廃案の条"))}</w:hyperlink>` +
        deleted(noteMark("footnote", 1)),
      `<w:rPr><w:del ${signed()}/></w:rPr>`,
    ),
    p("第３条　傘の管理は、山田太郎に委託する。"),
    table(
      row([p(deleted(run("雨合羽")))], `<w:trPr><w:del ${signed()}/></w:trPr>`),
      row([p("長傘"), p("無料")]),
    ),
  ];
  const parts = unzipSync(
    wordFile(body.join("") + (ending ? p(ending) : ""), {
      header: p(deleted(run("旧題名"))),
      footnotes: note("footnote", 1, "消した脚注"),
      comments: comment(1, "財政課", "予算は") + comment(2, "総務課", "郵送も可か"),
    }),
  );
  const withLinks = (path: string, ...links: string[]) => ({
    [path]: strFromU8(parts[path] ?? strToU8("<Relationships></Relationships>")).replace(
      "</R",
      `${links.join("")}</R`,
    ),
  });
  const added = {
    ...withLinks(
      "_rels/.rels",
      ...["core", "app", "custom"].map((name) => link(`${name}-properties`, `docProps/${name}.xml`)),
      link("thumbnail", "docProps/thumbnail.jpeg"),
    ),
    ...withLinks(
      "word/_rels/document.xml.rels",
      ...["commentsExtended", "people", "settings"].map((name) => link(name, `${name}.xml`)),
      link("customXml", "../customXml/item1.xml"),
      link("hyperlink", "mailto:old@example.com"),
    ),
    ...withLinks("word/_rels/settings.xml.rels", link("attachedTemplate", "file:///C:/Users/sato/a.dotx")),
    "docProps/core.xml": "<core><creator>起案者</creator><lastModifiedBy>最終更新者</lastModifiedBy></core>",
    "docProps/app.xml": "<Properties><Company>甲市役所</Company></Properties>",
    "docProps/custom.xml": "<Properties><property><lpwstr>案件四二</lpwstr></property></Properties>",
    "docProps/thumbnail.jpeg": "縮小画像",
    "customXml/item1.xml": "<data>保管データ</data>",
    "word/people.xml": `<w15:people ${NAMESPACES}><w15:person w15:author="連絡先の人"/></w15:people>`,
    "word/commentsExtended.xml": `<w15:commentsEx ${NAMESPACES}><w15:commentEx w15:paraId="A1" w15:done="1"/></w15:commentsEx>`,
    "word/settings.xml": `<w:settings ${NAMESPACES}><w:attachedTemplate r:id="attachedTemplate"/><w:docVars><w:docVar w:name="a" w:val="変数の値"/></w:docVars></w:settings>`,
  };
  return zipSync({
    ...parts,
    ...Object.fromEntries(Object.entries(added).map(([path, xml]) => [path, strToU8(xml)])),
  });
}

/** Every part of an archive, with its name, as one string. */
export const unzipped = (file: Uint8Array) =>
  Object.entries(unzipSync(file))
    .map(([path, bytes]) => `${path}\n${strFromU8(bytes)}`)
    .join("\n");
