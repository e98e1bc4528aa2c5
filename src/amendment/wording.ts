import type { Locale, Localized } from "../text/locale.ts";
import type { Cause } from "./fault.ts";

/** A fault as it is told: with the words that it underlines in place of their offsets. */
export interface FaultReport {
  readonly cause: Cause;
  readonly words: string;
  readonly other?: string | undefined;
  readonly fix?: string | undefined;
}

const WORDING: Readonly<Record<Cause, (report: FaultReport) => Localized>> = {
  unreadable: ({ words }) => ({
    en: `The instruction cannot be read from ${words} on.`,
    ja: `この改正規定は、「${words}」から先を読み取れません。`,
    sk: `Novelizačný bod sa od slov ${words} nedá prečítať.`,
  }),
  particle: ({ words, fix }) => ({
    en: `This instruction needs ${fix} here, not ${words}.`,
    ja: `ここは「${words}」ではなく「${fix}」です。`,
    sk: `Na tomto mieste má byť ${fix}, nie ${words}.`,
  }),
  unusualParticle: ({ words, fix }) => ({
    en: `The official form has ${fix} here, not ${words}.`,
    ja: `ここは「${words}」ではなく「${fix}」とするのが通例です。`,
    sk: `V úradnej podobe je tu ${fix}, nie ${words}.`,
  }),
  noChange: ({ words }) => ({
    en: `${words} is replaced by the same words.`,
    ja: `${words}を同じ字句に改めています。`,
    sk: `${words} sa nahrádza tými istými slovami.`,
  }),
  noText: () => ({
    en: "The new text that this instruction announces does not follow it.",
    ja: "この改正規定に続くはずの新しい規定がありません。",
    sk: "Za novelizačným bodom chýba ohlásené nové znenie.",
  }),
  wrongText: () => ({
    en: "What follows this instruction is not the kind of provision that it announces.",
    ja: "この改正規定の後に続く規定は、改正規定が示す条・項・号と合いません。",
    sk: "Za novelizačným bodom nasleduje iný druh ustanovenia, než ohlasuje.",
  }),
  tightLabel: ({ other }) => ({
    en: `Put a space after the number ${other} of the new paragraph.`,
    ja: `新しい項の項番号「${other}」の後に、空白を入れてください。`,
    sk: `Za číslo ${other} nového odseku doplňte medzeru.`,
  }),
  strayText: ({ other }) => ({
    en: `This line follows the new text, but is neither a provision nor an instruction: ${other}`,
    ja: `この改正規定の後に、規定とも改正規定とも読めない行があります：${other}`,
    sk: `Za novým znením je riadok, ktorý nie je ustanovením ani novelizačným bodom: ${other}`,
  }),
  count: ({ words, other }) => ({
    en: `The instruction says ${words}, but the number of provisions that follow is ${other}.`,
    ja: `「${words}」とありますが、後に続く規定の数は${other}です。`,
    sk: `Bod ohlasuje ${words}, ale počet nasledujúcich ustanovení je ${other}.`,
  }),
  cannotFollow: ({ words, other }) => ({
    en: `${other || words} is not a number that can stand where the instruction puts it.`,
    ja: `「${other || words}」は、改正規定が示す位置に置ける番号ではありません。`,
    sk: `Číslo ${other || words} nemôže stáť tam, kam ho bod vkladá.`,
  }),
  unsupported: ({ words }) => ({
    en: `A change of this kind is not carried out, so check it by hand: ${words}`,
    ja: `この種類の改正は反映できません。手作業で確認してください：${words}`,
    sk: `Takúto zmenu nástroj nevykoná, skontrolujte ju ručne: ${words}`,
  }),
  noProvision: ({ words }) => ({
    en: `At this point of the amendment the law has no ${words}.`,
    ja: `この時点の改正対象の法令には、「${words}」がありません。`,
    sk: `V tomto bode novely predpis neobsahuje ${words}.`,
  }),
  whichParagraph: ({ words }) => ({
    en: `${words} has several paragraphs. Name the one that is meant.`,
    ja: `「${words}」には複数の項があります。どの項かを示してください。`,
    sk: `${words} má viac odsekov. Uveďte, o ktorý ide.`,
  }),
  whichPart: ({ words }) => ({
    en: `${words} fits several places. Name the table, 部, list or sheet that is meant.`,
    ja: `「${words}」に当たる箇所が複数あります。どの表、部、項又は様式かを示してください。`,
    sk: `${words} zodpovedá viacerým miestam. Uveďte, o ktorú tabuľku, časť alebo list ide.`,
  }),
  noWords: ({ words }) => ({
    en: `The words ${words} are not in the provision that is named.`,
    ja: `${words}は、示された規定の中にありません。`,
    sk: `Slová ${words} sa v uvedenom ustanovení nenachádzajú.`,
  }),
  brokenWords: ({ words }) => ({
    en: `In the provision that is named, a space or a line break stands inside ${words}. Remove it from the law first.`,
    ja: `示された規定に、${words}の途中に空白又は改行が入った箇所があります。先に法令の側で取り除いてください。`,
    sk: `V uvedenom ustanovení je vnútri ${words} medzera alebo koniec riadka. Najprv to v predpise opravte.`,
  }),
  noRows: ({ words }) => ({
    en: `The table has a line for each cell, so ${words} cannot be found. Open the law from Word or law XML.`,
    ja: `表の行と欄を区別できないため、「${words}」を特定できません。法令をWord又は法令XMLから開いてください。`,
    sk: `Tabuľka má každú bunku na samostatnom riadku, preto sa ${words} nedá nájsť. Otvorte predpis z Wordu alebo XML.`,
  }),
  wrongCells: ({ words }) => ({
    en: `The new text does not fit the rows and columns of ${words}. Part its cells by tabs.`,
    ja: `新しい内容が、「${words}」の行又は欄の数と合いません。欄はタブで区切ってください。`,
    sk: `Nové znenie nezodpovedá riadkom a stĺpcom v ${words}. Bunky oddeľte tabulátormi.`,
  }),
  overlap: ({ words }) => ({
    en: `${words} overlaps words that the same sentence already changes.`,
    ja: `${words}は、同じ改正規定で既に改める字句と重なっています。`,
    sk: `${words} sa prekrýva so slovami, ktoré tá istá veta už mení.`,
  }),
  insideNumber: ({ words, other }) => ({
    en: `${words} also matches inside ${other}, and would change that number. Quote more words.`,
    ja: `${words}は「${other}」の一部にも当たり、その数まで変わります。引用を長くしてください。`,
    sk: `${words} sa nachádza aj vnútri ${other} a zmenilo by toto číslo. Citujte viac slov.`,
  }),
  insideWord: ({ words, other }) => ({
    en: `${words} matches inside ${other}, which changes with it. If that is not meant, quote more words.`,
    ja: `${words}は「${other}」の一部に当たり、そこも改められます。意図しない場合は引用を長くしてください。`,
    sk: `${words} sa nachádza vnútri ${other}, ktoré sa zmení tiež. Ak to nechcete, citujte viac slov.`,
  }),
  onlyInsideWord: ({ words, other }) => ({
    en: `The provision that is named has ${words} only inside ${other}. Check the provision, or quote the whole word.`,
    ja: `示された規定に${words}はなく、「${other}」の一部に当たるだけです。条項を確かめるか、語の全体を引用してください。`,
    sk: `V uvedenom ustanovení je ${words} len vnútri ${other}. Overte ustanovenie alebo citujte celé slovo.`,
  }),
  numberTaken: ({ words, other = words }) => ({
    en: `The number ${other} is still in use here. Move or remove that provision first.`,
    ja: `この時点では「${other}」が既にあります。先にその規定を移すか削ってください。`,
    sk: `Číslo ${other} je tu ešte obsadené. Najprv dané ustanovenie presuňte alebo vypustite.`,
  }),
  itemsThere: () => ({
    en: "The new sentence brings items, but the provision already has items that belong to another sentence.",
    ja: "新しい文には号がありますが、この規定には別の文に係る号が既にあります。",
    sk: "Nová veta prináša body, ale ustanovenie už má body, ktoré patria k inej vete.",
  }),
  itemsLeft: () => ({
    en: "The sentence that leads into the items goes, but the items stay. If they are to go too, add 各号を削る.",
    ja: "各号を導く文がなくなりますが、各号は残ります。各号も削る場合は「各号を削る」を加えてください。",
    sk: "Veta, ktorá uvádza body, sa vypúšťa, ale body ostávajú. Ak sa majú vypustiť tiež, doplňte 各号を削る.",
  }),
  gap: ({ other }) => ({
    en: `The new ${other} skips a number. Check that the law is the version that this amends.`,
    ja: `加える「${other}」の前に欠番が生じます。番号と、改正対象の法令の時点を確かめてください。`,
    sk: `Pred novým ${other} chýba číslo. Overte, či ide o znenie predpisu, ktoré sa novelizuje.`,
  }),
  ditto: ({ other }) => ({
    en: `A ditto (〃, 同上) further down the table now stands for ${other || "nothing"}. If that is not meant, write its words out.`,
    ja: `この改正で、表の後の行にある「〃」や「同上」の指すものが${other ? `「${other}」に変わります` : "なくなります"}。意図しない場合は、その欄も改めてください。`,
    sk: `Znak opakovania (〃, 同上) nižšie v tabuľke teraz ${other ? `znamená ${other}` : "nič neznamená"}. Ak to nechcete, vypíšte jeho znenie.`,
  }),
  alreadyThere: ({ words }) => ({
    en: `${words} already has what this instruction adds.`,
    ja: `「${words}」には、この改正規定で加える部分が既にあります。`,
    sk: `${words} už obsahuje to, čo tento bod dopĺňa.`,
  }),
  noDay: () => ({
    en: "The supplement does not tell, in a way that can be read, which instructions are in force on that day.",
    ja: "その日にどの改正規定が施行されているかを、附則から読み取れません。",
    sk: "Zo záverečných ustanovení sa nedá vyčítať, ktoré body sú v ten deň účinné.",
  }),
  noTable: () => ({
    en: "No table with the columns 改正後 and 改正前 follows. Open the bill from Word, or part the columns by a tab.",
    ja: "改正後欄と改正前欄のある表が続いていません。Wordから開くか、欄をタブで区切ってください。",
    sk: "Nenasleduje tabuľka so stĺpcami 改正後 a 改正前. Otvorte návrh z Wordu alebo stĺpce oddeľte tabulátorom.",
  }),
  misquoted: ({ other }) => ({
    en: `The law does not have this line of the old column here.${other ? ` It reads: ${other}` : ""}`,
    ja: `改正前欄のこの行は、現行の法令と一致しません。${other ? `現行：${other}` : ""}`,
    sk: `Predpis tento riadok pôvodného znenia na tomto mieste nemá.${other ? ` Znie: ${other}` : ""}`,
  }),
  unfaced: ({ words }) => ({
    en: `${words} does not face as many unchanged provisions in the other column.`,
    ja: `「${words}」と、もう一方の欄で省略された規定の数が合いません。`,
    sk: `${words} nemá v druhom stĺpci rovnaký počet nezmenených ustanovení.`,
  }),
  notShown: ({ other }) => ({
    en: `This provision goes, but the table does not show all of it: ${other}`,
    ja: `この規定は削られますが、その一部が表に示されていません：${other}`,
    sk: `Toto ustanovenie sa vypúšťa, ale tabuľka ho neukazuje celé: ${other}`,
  }),
  whichLine: () => ({
    en: "The table does not tell where in the law this line stands. Show the line next to it too.",
    ja: "この行が法令のどこに当たるかを、表から特定できません。隣の行も示してください。",
    sk: "Z tabuľky nevidno, kde v predpise tento riadok stojí. Uveďte aj susedný riadok.",
  }),
  unclearTable: ({ other }) => ({
    en: `What this table does to ${other} cannot be carried out. Check its numbers, or make the change by hand.`,
    ja: `この表による${other}の改正は反映できません。番号を確かめるか、手作業で確認してください。`,
    sk: `To, čo tabuľka mení v ${other}, sa nedá vykonať. Skontrolujte čísla alebo zmenu urobte ručne.`,
  }),
  sameColumns: () => ({
    en: "The two columns of this table do not differ.",
    ja: "この表の改正後欄と改正前欄に違いがありません。",
    sk: "Stĺpce tejto tabuľky sa nelíšia.",
  }),
};

const LONGEST_WORDS = 80;

const brief = (words: string) =>
  (words.length > LONGEST_WORDS ? `${words.slice(0, LONGEST_WORDS)}…` : words).replaceAll("\n", " ");

export function describeFault(report: FaultReport, locale: Locale): string {
  const { cause, words, other } = report;
  return WORDING[cause]({ ...report, words: brief(words), other: other && brief(other) })[locale];
}
