import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Draft } from "../../../test/draft.ts";
import { kanjiNumeral, toFullWidth } from "../../text/numerals.ts";

/**
 * The oracle is a law held as data, in which a citation is a pointer. It is printed before and after a change by
 * the drafting rules alone, so the expected text owes nothing to the code under test.
 */
interface Node {
  readonly name: string;
  children: Node[];
  cites: Node[];
}

const STYLES = [
  {
    cite: kanjiNumeral,
    paragraph: (n) => `${toFullWidth(String(n))}　`,
    item: (n) => `${kanjiNumeral(n)}　`,
    article: (n) => `第${kanjiNumeral(n)}条　`,
  },
  { cite: String, paragraph: (n) => `${n} `, item: (n) => `(${n}) `, article: (n) => `第${n}条 ` },
];
const UNITS = ["条", "項", "号"];

function pathTo(nodes: Node[], target: Node): number[] | undefined {
  for (const [i, node] of nodes.entries()) {
    const below = node === target ? [] : pathTo(node.children, target);
    if (below) return [i, ...below];
  }
  return undefined;
}

/** A citation names what it does not share with the citing line. The first level named may be 前 or 次. */
function namedPart(here: number[], there: number[]) {
  const depth = Math.min(there.length - 1, there.findIndex((index, level) => index !== here[level]) >>> 0);
  return { depth, distance: (there[depth] ?? 0) - (here[depth] ?? Number.NaN) };
}

function citation(articles: Node[], here: number[], target: Node, style) {
  const there = pathTo(articles, target);
  const { depth, distance } = namedPart(here, there);
  const steps = there.map((index, level) => `第${style.cite(index + 1)}${UNITS[level]}`);
  if (Math.abs(distance) === 1) steps[depth] = (distance < 0 ? "前" : "次") + UNITS[depth];
  return steps.slice(depth).join("");
}

/** Every line, by the name of its provision. */
function print(articles: Node[], style): Map<string, string> {
  const lines = new Map<string, string>();
  const line = (node: Node, label: string, here: number[]) => {
    const sentences = node.cites.map((cite) => `市は、${citation(articles, here, cite, style)}を守る。`);
    lines.set(
      node.name,
      `${label}${sentences.join("")}渡船法第${style.cite(2)}条第${style.cite(2)}項は、${node.name}とする。`,
    );
  };
  articles.forEach((article, a) => {
    article.children.forEach((paragraph, p) => {
      line(paragraph, p === 0 ? style.article(a + 1) : style.paragraph(p + 1), [a, p]);
      paragraph.children.forEach((item, i) => {
        line(item, style.item(i + 1), [a, p, i]);
      });
    });
  });
  return lines;
}

const SUPPLEMENT = "\n附　則\n公布の日から施行する。";
const textOf = (lines: Map<string, string>) => [...lines.values()].join("\n") + SUPPLEMENT;
const all = (nodes: Node[]): Node[] => nodes.flatMap((node) => [node, ...all(node.children)]);
const node = (name: string, children: Node[] = []): Node => ({ name: `〈${name}〉`, children, cites: [] });

function lawOf(shape: number[][], dice: number[]): Node[] {
  const articles = shape.map((paragraphs, a) =>
    node(
      `${a}`,
      paragraphs.map((items, p) =>
        node(
          `${a}.${p}`,
          Array.from({ length: items }, (_, i) => node(`${a}.${p}.${i}`)),
        ),
      ),
    ),
  );
  const nodes = all(articles);
  const lines = nodes.filter((one) => !articles.includes(one));
  for (const die of dice) {
    const from = lines[die % lines.length];
    // Half of the citations are of something near.
    const reach = die & 1024 ? nodes.length : 7;
    const target = nodes.at((nodes.indexOf(from) + ((die >> 11) % reach) - 3) % nodes.length);
    const [here, there] = [pathTo(articles, from), pathTo(articles, target)];
    if (there.every((index, level) => index === here[level])) continue;
    from.cites.push(target);
  }
  return articles;
}

const cases = fc.record({
  shape: fc.array(fc.array(fc.constantFrom(0, 0, 3, 4), { minLength: 3, maxLength: 4 }), {
    minLength: 4,
    maxLength: 7,
  }),
  dice: fc.array(fc.noBias(fc.nat(2 ** 24)), { minLength: 30, maxLength: 40 }),
  style: fc.constantFrom(...STYLES),
  level: fc.nat(2),
  where: fc.noBias(fc.nat(9999)),
  keepsNumberBefore: fc.boolean(),
});

function listAt(articles: Node[], level: number, where: number): Node[] {
  const paragraphs = articles.flatMap(({ children }) => children);
  const lists = [
    [articles],
    articles.map(({ children }) => children),
    paragraphs.map(({ children }) => children),
  ][level].filter((list) => list.length > 0);
  fc.pre(lists.length > 0);
  return lists[where % lists.length];
}

const firstLineOf = (one: Node, lines: Map<string, string>) =>
  lines.get(one.name) ?? lines.get(one.children[0].name);
const LABEL = /^\S+\s/;

/** Types a new provision at `index` of a list, with the number of its place or of the one before. */
function insert({ shape, dice, style, level, where, keepsNumberBefore }, canBeFirst: boolean) {
  const articles = lawOf(shape, dice);
  const before = print(articles, style);
  const list = listAt(articles, level, where);
  const index = canBeFirst ? (where >> 4) % (list.length + 1) : 1 + ((where >> 4) % (list.length - 1));
  const [previous, next] = [list[index - 1], list[index]];
  const added = level === 0 ? node("new article", [node("new")]) : node("new");
  list.splice(index, 0, added);
  const after = print(articles, style);
  const line = after.get("〈new〉");
  const draft = new Draft(textOf(before));
  if (level === 1 && !previous) {
    const old = before.get(next.name);
    const from = draft.text.indexOf(old) + LABEL.exec(old)[0].length;
    draft.edit([{ from, to: from, insert: `${line.replace(LABEL, "")}\n${style.paragraph(2)}` }]);
  } else if (!previous) draft.insertBefore(firstLineOf(next, before), `${line}\n`);
  else {
    const repeats = keepsNumberBefore && !(level === 1 && index === 1);
    const typed = repeats ? line.replace(LABEL, LABEL.exec(firstLineOf(previous, before))[0]) : line;
    draft.insertAfter(before.get(all([previous]).at(-1).name), `\n${typed}`);
  }
  return { draft, expected: textOf(after) };
}

describe("against an oracle", () => {
  it("mends every reference when a provision is typed in, wherever and with whichever number", async () => {
    await fc.assert(
      fc.asyncProperty(cases, async (given) => {
        const { draft, expected } = insert(given, true);
        await draft.acceptAll();
        expect(draft.text).toBe(expected);
      }),
    );
  });

  it("does so in one step for a text that is opened with the new provision in it", async () => {
    await fc.assert(
      fc.asyncProperty(cases, async (given) => {
        const { draft, expected } = insert({ ...given, keepsNumberBefore: false }, false);
        const opened = new Draft(draft.text);
        await opened.renumber();
        expect(opened.text).toBe(expected);
      }),
    );
  });

  it("mends what is left when a provision is deleted, and marks each reference to it", async () => {
    await fc.assert(
      fc.asyncProperty(cases, async ({ shape, dice, style, level, where }) => {
        const articles = lawOf(shape, dice);
        const before = print(articles, style);
        const list = listAt(articles, level, where);
        const index = (where >> 4) % list.length;
        const gone = all(list.splice(index, 1));
        const orphans = all(articles).filter(({ cites }) => cites.some((target) => gone.includes(target)));
        const count = orphans.flatMap(({ cites }) => cites.filter((target) => gone.includes(target))).length;
        for (const orphan of orphans) orphan.cites = [];
        const after = print(articles, style);

        const draft = new Draft(textOf(before));
        const removed = gone.flatMap(({ name }) => before.get(name) ?? []).join("\n");
        if (level === 1 && index === 0) {
          const next = before.get(list[0].name);
          draft.replace(`${removed.replace(LABEL, "")}\n${LABEL.exec(next)[0]}`, "");
        } else draft.replace(`${removed}\n`, "");
        await draft.acceptAll();

        const isSettled = (line: string) => !orphans.some(({ name }) => line.includes(name));
        expect(draft.text.split("\n").filter(isSettled)).toEqual(textOf(after).split("\n").filter(isSettled));
        expect(await draft.marked()).toHaveLength(count);
        expect(await draft.reopened().marked()).toHaveLength(count);
      }),
    );
  });
});

const END = "\n附　則\nこの規則は、公布の日から施行する。";

/** Up to the words of the fifth article, in a text whose second is new. */
const SHIFTED =
  "第1条　定める。\n第2条　新しい。\n⟦第2条→第3条⟧　定める。\n⟦第3条→第4条⟧　定める。\n⟦第4条→第5条⟧　";

/** Each change is marked ⟦old→new⟧. */
const OPENED_BROKEN = {
  "a reference that opens a sub-item": `第1条　市が定める。\n第2条　新しい。\n⟦第2条→第3条⟧　報告する。\n⟦第3条→第4条⟧　備える。\n⟦第4条→第5条⟧　次による。\n(1)　次の事項\nア　氏名\nイ　⟦第2条→第3条⟧の報告${END}`,
  "another law's articles, however they are listed": `第1条　河川法(昭和39年法律第167号)第2条の区域、第3条の土地及び同条第2項の河川とする。\n第2条　新しい。\n⟦第2条→第3条⟧　定める。\n⟦第3条→第4条⟧　法第2条及び第3条による。${END}`,
  "a supplement in brackets":
    "第1条　定める。\n第2条　新しい。\n⟦第2条→第3条⟧　定める。\n⟦第3条→第4条⟧　定める。\n【附則】\n1　施行する。\n2　⟦第2条→第3条⟧及び⟦第3条→第4条⟧の規定は、適用しない。",
  "an amending act's supplement, and history notes": `第1条　定める。\n第2条　新しい。\n⟦第2条→第3条⟧　定める。\n(平20条例22・旧第2条繰上)\n⟦第3条→第4条⟧　定める。${END}\n附　則(令和2年条例第5号)\n第2条の規定は、4月1日から施行する。`,
  "the headings and words of tables and forms": `甲市公園規則\n第1条　定める。\n第2条　新しい。\n⟦第2条→第3条⟧　別表による。\n⟦第3条→第4条⟧　様式第1号による。${END}\n別表(⟦第2条→第3条⟧・⟦第3条→第4条⟧関係)\n会議室　500円\n様式第1号(⟦第3条→第4条⟧関係)\n甲市公園規則⟦第3条→第4条⟧及び条例第3条により申請します。`,
  "the table of contents": `目次\n第一章　総則（第一条⟦・第二条→―第三条⟧）\n第二章　雑則（⟦第三条→第四条⟧）\n附則\n第一章　総則\n第一条　定める。\n第二条　新しい。\n⟦第二条→第三条⟧　定める。\n第二章　雑則\n⟦第三条→第四条⟧　定める。${END}`,
  "chapters in the table of contents": `目次\n第一章　総則（第一条）\n⟦第二章→第三章⟧　雑則（第三条）\n第一章　総則\n第一条　⟦第二章→第三章⟧による。\n第二章　新しい\n第二条　定める。\n⟦第二章→第三章⟧　雑則\n第三条　定める。${END}`,
  "a read-as quotation of this law": `第1条　定める。\n第2条　新しい。\n⟦第2条→第3条⟧　届け出る。\n⟦第3条→第4条⟧　掲げる。\n⟦第4条→第5条⟧　⟦第2条→第3条⟧の届出を公表する。\n⟦第5条→第6条⟧　前条を準用する。この場合において、同条中「⟦第2条→第3条⟧の届出」とあるのは、「⟦第3条→第4条⟧の標識」と読み替える。${END}`,
  "a read-as quotation of another law": `第1条　定める。\n第2条　新しい。\n⟦第2条→第3条⟧　定める。\n⟦第3条→第4条⟧　法第9条を準用する。この場合において、同条中「第2条」とあるのは、「第3条」と読み替える。${END}`,
  "a quotation of 前条 that has to become a number": `第1条　届け出る。\n第2条　新しい。\n⟦第2条→第3条⟧　⟦前条→第1条⟧の届出を公表する。\n⟦第3条→第4条⟧　前条中「⟦前条→第1条⟧の届出」とあるのは、「報告」とする。${END}`,
  "a target that becomes the neighbour": `第一条　定める。\n⟦３→２⟧　⟦第一項→前項⟧による。\n⟦４→３⟧　第一項による。${END}`,
  "a list whose first member is gone": `第1条　定める。\n⟦3→2⟧　定める。\n⟦4→3⟧　定める。\n第2条　前条第2項及び⟦第4項→第3項⟧並びに同条⟦第3項→第2項⟧による。${END}`,
  "a range that loses an end": `第1条　次の者とする。\n⟦(2)→(1)⟧　住民\n⟦(3)→(2)⟧　通勤者\n⟦(4)→(3)⟧　通学者\n⟦(5)→(4)⟧　事業者\n⟦(6)→(5)⟧　第1号から⟦第4号→第3号⟧までの者の家族${END}`,
  "a range that shrinks to two": `第1条　次の者とする。\n(1)　住民\n⟦(3)→(2)⟧　通学者\n⟦(4)→(3)⟧　事業者\n2　前項第1号⟦から第3号まで→及び第2号⟧の者とする。${END}`,
  "sub-items and their signs": `第一条　次の者とする。\n一　次の者\nイ　住民\nロ　新しい者\n⟦ロ→ハ⟧　通勤者\n⟦ハ→ニ⟧　イ又は⟦ロ→ハ⟧に掲げる者の家族\n２　前項第一号⟦ハ→ニ⟧及び法第二条第一号ロの者とする。${END}`,
  "a contract with 1.":
    "第1条（料金）\n1. 甲は、支払う。\n2. 新しい。\n⟦2.→3.⟧ 乙は、請求する。\n第2条（遅延）\n前条⟦第2項→第3項⟧及び第1条⟦2項→3項⟧の請求による。",
  "paragraphs that repeat their article's number":
    "第1条（目的）\n1.1 定める。\n第2条（新設）\n新しい。\n⟦第2条→第3条⟧（料金）\n⟦2.1→3.1⟧ 支払う。\n⟦2.2→3.2⟧ 請求する。",
  "a list of articles with bullets": `${SHIFTED}次の条項は、存続する。\n・⟦第2条→第3条⟧（支払）\n・⟦第3条→第4条⟧（引渡し）`,
  "numbers that share a unit": `${SHIFTED}⟦第2→第3⟧・⟦3条→4条⟧による。`,
  "citations in bold type": `第1条　定める。\n第2条　新しい。\n**⟦第2条→第3条⟧**　**⟦前条→第1条⟧**による。\n**⟦第3条→第4条⟧**　定める。`,
  "the names that a contract has for itself and for others": `${SHIFTED}本特約⟦第2条→第3条⟧、本ポリシー⟦第2条→第3条⟧、甲の定款の第2条及び基本契約の第2条による。`,
  "clauses numbered 1.1":
    "1. 適用\n1.1 適用する。\n2. 新設\n2.1 新しい。\n⟦2.→3.⟧ 料金\n⟦2.1→3.1⟧ 支払う。\n⟦3.→4.⟧ 解約\n⟦3.1→4.1⟧ ⟦第2.1条→第3.1条⟧の料金は、返さない。",
  "guidelines numbered 第1":
    "第1　目的を定める。\n第2　新しい。\n⟦第2→第3⟧　届け出る。\n⟦第3→第4⟧　定める。\n⟦第4→第5⟧　⟦第2→第3⟧の規定による。",
};

it.each(Object.entries(OPENED_BROKEN))("renumbers a text with %s", async (_, marked) => {
  const draft = new Draft(marked.replace(/⟦(.*?)→.*?⟧/g, "$1"));
  await draft.renumber();
  expect(draft.text).toBe(marked.replace(/⟦.*?→(.*?)⟧/g, "$1"));
});

const ARTICLES = "第1条　定める。\n第2条　新しい。\n第2条　定める。\n第3条　定める。\n第4条　";
const WRAPPED = `${ARTICLES}会館を使おうとする者は、使う日の10日前までに申し込まなけ\nればならない。\n2　申込みの方法その他会館を使うために必要な事項については、`;

it.each([
  ["after 同", `${ARTICLES}甲法第1条ないし同第2条による。`, []],
  ["after や", `${ARTICLES}甲法第1条の区域や第2条の土地とする。`, ["第2条"]],
  ["after の定め", `${ARTICLES}甲法第1条の定め、第2条の区域による。`, ["第2条"]],
  ["under a name that may be another text's", `${ARTICLES}本会規約第2条による。`, ["第2条"]],
  ["after a line break that follows a law's name", `${WRAPPED}甲法\n第2条の規定による。`, ["第2条"]],
  ["after a line break in a list", `${WRAPPED}甲法第1条及び\n第2条の規定による。`, ["第2条"]],
  [
    "after a line break in a law's number",
    `${WRAPPED}甲法(令和元年法律第\n5号)第2条の規定による。`,
    ["第2条"],
  ],
  [
    "without its 第",
    "第1条　定める。\n2　新しい。\n2　定める。\n3　定める。\n4　2項の規定は、準用する。",
    ["2項"],
  ],
])(
  "leaves as it is a citation %s, and lists it unless it is surely another law's",
  async (_, text, listed) => {
    const draft = new Draft(text);
    const { details } = await draft.renumber();
    expect(draft.text.slice(-12)).toBe(text.slice(-12));
    expect(details.renumbering.unsettled.map(({ cited }) => cited)).toEqual(listed);
  },
);

describe("in the editor", () => {
  const BILL = `第一条　市は、渡船を置く。\n第二条　船長は、届け出る。\n２　船長は、点検する。\n第二条の二　船長は、報告する。\n第三条　前条の報告は、書面による。\n第四条　第二条第二項の点検と第二条の二の報告は、毎年行う。${END}`;

  it("follows a branch that is put in before another", async () => {
    const draft = new Draft(BILL).insertBefore("第二条の二　", "第二条の二　新しい。\n");
    await draft.acceptAll();
    expect(draft.text).toContain("第二条の三　船長は、報告する。\n第三条　前条の報告");
    expect(draft.text).toContain("点検と第二条の三の報告");
  });

  it("mends 前条 after a branch that breaks no count", async () => {
    const draft = new Draft(BILL).insertBefore("第三条　", "第二条の三　新しい。\n");
    expect(await draft.marked()).toEqual(["前条"]);
    await draft.acceptAll();
    expect(draft.text).toContain("第三条　第二条の二の報告");
  });

  it("follows a paragraph that is cut and pasted into another article", async () => {
    const draft = new Draft(BILL)
      .replace("２　船長は、点検する。\n", "")
      .insertBefore("第二条　", "２　船長は、点検する。\n");
    await draft.acceptAll();
    expect(draft.text).toContain("第四条　第一条第二項の点検");
  });

  it("drops the paragraph from a citation of the only one left", async () => {
    const draft = new Draft(BILL).replace("船長は、届け出る。\n２　", "");
    await draft.acceptAll();
    expect(draft.text).toContain("第四条　第二条の点検");
  });

  it("marks a reference that was not changed when the user renumbered by hand", async () => {
    const draft = new Draft(BILL)
      .insertBefore("２　船長は、点検", "２　新しい。\n")
      .replace("２　船長は、点検", "３　船長は、点検");
    expect(await draft.marked()).toEqual(["第二条第二項"]);
    expect(await draft.reopened().marked()).toEqual(["第二条第二項"]);
    expect(await draft.replace("第二条第二項の点検", "第二条第三項の点検").marked()).toEqual([]);
  });

  it("lists a reference that may be another law's, and keeps it marked", async () => {
    const draft = new Draft(
      `第1条　法第1条の区域及び第2条の土地とする。\n第2条　定める。\n第3条　定める。${END}`,
    );
    draft.insertBefore("第2条　", "第2条　新しい。\n");
    const { details } = await draft.renumber();
    expect(details.renumbering.unsettled).toEqual([{ place: "第1条", cited: "第2条", reason: "doubtful" }]);
    expect(draft.text).toContain("及び第2条の土地");
    expect(await draft.marked()).toEqual(["第2条"]);
  });

  it("takes a provision that is deleted and typed afresh for the same one", async () => {
    const draft = new Draft(BILL)
      .replace("２　船長は、点検する。\n", "")
      .insertBefore("第二条の二　", "２　船主は、検査する。\n");
    expect(await draft.marked()).toEqual([]);
  });

  it("keeps a reference marked when a newer provision moves up to its number", async () => {
    const draft = new Draft(BILL)
      .insertAfter("点検する。", "\n３　新しい。")
      .replace("２　船長は、点検する。\n", "");
    await draft.acceptAll();
    expect(await draft.marked()).toEqual(["第二条第二項"]);
  });

  it.each([
    ["前3号に掲げるもののほか、", 3, 4, "前各号に掲げるもののほか、"],
    ["前2号に掲げる者以外の", 2, 1, "前3号に掲げる者以外の"],
    ["前2号に定めるもののほか、", 2, 2, "前3号に定めるもののほか、"],
    ["前号のほか、", 1, 2, "前2号のほか、"],
    ["前2号に掲げる", 2, 3, "第1号及び第2号に掲げる"],
  ])("keeps %s covering what it covered", async (words, count, place, expected) => {
    const items = Array.from({ length: count }, (_, i) => `(${i + 1})　${"甲乙丙"[i]}\n`).join("");
    const draft = new Draft(`第1条　次のものを置く。\n${items}(${count + 1})　${words}施設${END}`);
    await draft.insertBefore(`(${place})`, `(${place})　新しい\n`).acceptAll();
    expect(draft.text).toContain(`(${count + 2})　${expected}施設`);
  });

  it("forgets a change that is undone", async () => {
    const draft = new Draft(BILL).replace("船長は、届け出る。\n２　", "");
    await draft.acceptAll();
    draft.undoAll();
    expect(draft.text).toBe(BILL);
    expect(await draft.marked()).toEqual([]);
  });

  it("renumbers tables and what cites them", async () => {
    const draft = new Draft(
      `第1条　別表第1及び第2による。${END}\n別表第1(第1条関係)\n甲\n別表第2(第1条関係)\n乙`,
    );
    await draft.insertBefore("別表第2(", "別表第2(第1条関係)\n新\n").acceptAll();
    expect(draft.text).toMatch(/別表第1及び第3による.*別表第3\(第1条関係\)\n乙/s);
  });
});
