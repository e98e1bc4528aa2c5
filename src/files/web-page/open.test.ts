import { encode } from "iconv-lite/web";
import { describe, expect, it } from "vitest";
import { opened, utf8 } from "../../../test/files/files.ts";
import { Law } from "../../law/index.ts";
import { openFile } from "../open.ts";

const page = (body: string) => utf8(`<!DOCTYPE html><title>例規集</title><body>${body}`);

describe("a saved web page opens as its text", () => {
  it.each([
    [
      "paragraphs and breaks",
      "<h1>港条例</h1><p>（設置）<p><b>第1条</b>　港を置く。<br>2　&#12300;港&#12301;",
      "港条例\n（設置）\n第1条　港を置く。\n2　「港」",
    ],
    ["a wrapped source", "<p>港を\n  置く。</p>\n<p>Súd\n zistil,&nbsp;že</p>", "港を置く。\nSúd zistil, že"],
    [
      "what is not shown",
      "<nav>戻る</nav><script>a</script><!-- b --><p hidden>c<p style='display:none'>d<p>港<del>湾</del>",
      "港",
    ],
    ["readings and powers", "<ruby>艀<rp>(<rt>はしけ<rp>)</ruby>10m<sup>2</sup>", "艀10m²"],
    ["lists", "<ol start=2><li><p>貸す。<li>(3)　返す。</ol><ul><li>注</ul>", "2. 貸す。\n(3)　返す。\n注"],
    [
      "lettered lists",
      "<ol type=a><li>x<li value=5>y</ol><ol style='list-style:katakana'><li>港</ol>",
      "a. x\ne. y\nア　港",
    ],
    [
      "styles in capitals",
      "<p>港<span style='DISPLAY:NONE'>湾</span><i style='visibility:hidden'>湾</i>",
      "港",
    ],
    ["a character as a picture", "<p><img src=a.gif alt=髙>田町<img src=b.gif alt=戻る>", "髙田町"],
    [
      "a fraction",
      "<math><mfrac><mn>1</mn><mrow><mi>n</mi><mo>+</mo><mn>2</mn></mrow></mfrac></math>",
      "1/(n+2)",
    ],
    ["preformatted text", "<pre>第1条  港\n 一\t岸壁</pre>", "第1条  港\n 一\t岸壁"],
    [
      "a table that lays out the page",
      "<table><tr><td>第1条<td>港を置く。<tr><td>2<td>市長が管理する。</table>",
      "第1条　港を置く。\n2　市長が管理する。",
    ],
  ])("%s", async (_, body, text) => {
    const file = await opened(page(body));
    expect(file).toMatchObject({ format: "webPage", text });
    expect(file.layout.filter(({ cell }) => cell)).toEqual([]);
  });

  it.each([
    ["in Shift_JIS", "a.htm", encode("<HTML><BODY><P>この条例は、公布の日から施行する。</P>", "Shift_JIS")],
    [
      "as XHTML",
      "a",
      utf8('<?xml version="1.0"?>\n<!-- saved --><html><p>この条例は、公布の日から施行する。</p></html>'),
    ],
    [
      "after a comment with tags",
      "a.html",
      utf8("<!--[if IE]>\n<html><![endif]--><html><p>この条例は、公布の日から施行する。"),
    ],
    ["as a fragment", "a.html", utf8("<div>この条例は、公布の日から施行する。</div>")],
  ])("%s", async (_, name, bytes) => {
    expect((await opened(bytes, { name })).text).toBe("この条例は、公布の日から施行する。");
  });

  it("but a text that only has tags in it stays as it is", async () => {
    const text = "<table><tr><td>区分</td></tr></table>\n第1条　港を置く。";
    expect(await opened(utf8(text), { name: "a.md" })).toMatchObject({ format: "text", text });
  });
});

it("keeps the cells of its tables, also inside a frame", async () => {
  const fees = `<table><caption>使用料</caption><thead><tr><th colspan=2>区分<th>金額
    <tbody><tr><td rowspan=2>岸壁<td><p>昼</p><p>(半日)</p><td>700円<tr><td>&nbsp;<td><table><tr><td>市内<td>900円</table></table>`;
  const { text, layout, omitted } = await opened(page(`<table><tr><td><img src=a.gif>${fees}</table>`));
  const [table, other] = new Law(text, { layout }).tables;
  expect(table?.grid().map((row) => row.map((cell) => cell?.text).join("|"))).toEqual([
    "区分|区分|金額",
    "岸壁|昼\n(半日)|700円",
    "岸壁||市内　900円",
  ]);
  expect([table?.captions[0]?.name, other, omitted]).toEqual(["使用料", undefined, ["pictures"]]);
});

it("leaves out the outline beside a law, and a row that only sets the widths of columns", async () => {
  const fees =
    "<table><thead><tr><td width=30%><td width=70%></thead><tr><td>区分<td>金額<tr><td>岸壁<td></table>";
  const outline = "<div id=secondary><h2>港条例</h2><ul><li><a href=#a>第1条(設置)</a></ul></div>";
  const { text } = await opened(page(`<div id=primary><p>別表</p>${fees}</div>${outline}`));
  expect(text).toBe("別表\n区分\n金額\n岸壁\n");
});

it.each([
  "<frameset><frame src=a.html><noframes>非対応</noframes></frameset>",
  "<div id=app></div><script>a</script>",
])("refuses %s, which holds no text", async (html) => {
  expect(await openFile(utf8(`<html>${html}`))).toEqual({ ok: false, problem: { kind: "emptyPage" } });
});

it.each(["<s>旧</s>", "<strike>旧</strike>", '<span style="text-decoration: line-through">旧</span>'])(
  "tells that %s is no longer shown as struck out",
  async (html) => {
    expect(await opened(page(`<p>${html}料金</p>`))).toMatchObject({
      text: "旧料金",
      omitted: ["formatting"],
    });
  },
);

it("refuses a page that is nested without end", async () => {
  expect(await openFile(page("<div>".repeat(100_000)))).toEqual({ ok: false, problem: { kind: "damaged" } });
});
