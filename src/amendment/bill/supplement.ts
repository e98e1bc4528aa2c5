import { type BillForm, TRANSITIONS, type Transition } from "./form.ts";
import { BLANK, type Numerals } from "./numerals.ts";

const CAPTIONS: Readonly<Record<Transition, string>> = {
  preparation: "準備行為",
  application: "経過措置",
  forms: "経過措置",
  penalties: "経過措置",
};

/** For each kind of law, the lower kind that fixes a day of commencement left open. */
const FIXED_BY: Readonly<Record<string, string>> = { 条例: "規則で", 法律: "政令で" };

/** The 附則 of an amending law of one `kind`. `amended` names what it amends: a title, or 各条例. */
export function composeSupplement(
  form: BillForm,
  kind: string,
  amended: string,
  numerals: Numerals,
): string[] {
  const { commencement = "day", transitions = [] } = form;
  const [own, day, months] = [`この${kind}`, numerals.day(form.day), numerals.write(form.months)];
  const subject = form.subject?.trim() || BLANK.repeat(2);
  const start = {
    day: `${day}から施行する。`,
    promulgation: "公布の日から施行する。",
    retroactive: `公布の日から施行し、${own}による改正後の${amended}の規定は、${day}から適用する。`,
    counted: `公布の日から起算して${months}月を経過した日から施行する。`,
    delegated: `公布の日から起算して${months}月を超えない範囲内において${FIXED_BY[kind] ?? "別に"}定める日から施行する。`,
  }[commencement];
  const since = commencement === "retroactive" ? day : `${own}の施行の日`;
  const sentences: Readonly<Record<Transition, string>> = {
    preparation: `${own}による改正後の${amended}の規定による手続その他の準備行為は、${own}の施行の日前においても行うことができる。`,
    application: `${own}による改正後の${amended}の規定は、${since}以後の${subject}について適用し、同日前の${subject}については、なお従前の例による。`,
    forms: `${own}の施行の際現にある${own}による改正前の様式による用紙は、当分の間、所要の修正を加えて使用することができる。`,
    penalties: `${own}の施行前にした行為に対する罰則の適用については、なお従前の例による。`,
  };
  const chosen = TRANSITIONS.filter((one) => transitions.includes(one));
  // The paragraph on preparation is of no use unless it is in force before the rest.
  const isEarly = chosen[0] === "preparation" && !start.startsWith("公布の日から施行");
  const first = `${own}は、${start}${isEarly ? "ただし、次項の規定は、公布の日から施行する。" : ""}`;
  if (chosen.length === 0) return ["　　　附　則", `　${first}`];
  const captions = [
    commencement === "retroactive" ? "施行期日等" : "施行期日",
    ...chosen.map((one) => CAPTIONS[one]),
  ];
  const paragraphs = [first, ...chosen.map((one) => sentences[one])].flatMap((sentence, i) => [
    ...(captions[i] === captions[i - 1] ? [] : [`　（${captions[i]}）`]),
    `${numerals.paragraph(i + 1)}　${sentence}`,
  ]);
  return ["　　　附　則", ...paragraphs];
}
