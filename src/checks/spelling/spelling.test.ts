import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { models } from "../../../test/engine.ts";
import { applyEdits } from "../../text/edit.ts";
import enacted from "./official/enacted.json" with { type: "json" };
import { departuresIn, VARIANTS } from "./official/lexicon.ts";
import { spelling } from "./spelling.ts";

describe("spelling", () => {
  itAccepts(spelling, {
    "official usage":
      "第一条　船及び車又は馬（牛を含む。）は、害のおそれがあり、かつ、急ぐときは止める。ただし、例外を認める。",
    "quoted text": "第三条中「および」を「且つ，その虞（含む）」に改める。",
    "an old law": "第一条　船長であつて、且つ、害の虞がある者は、届け出る。但し、この限りでない。",
    "a supplement in another style than the main provisions":
      "第一条　船長であつた者とする。\n附　則\n船長であった者とする。",
    "the short first supplement of an old law":
      "第一条　船長であつた者とする。\n附　則\n公布の日から施行する。但し、第一条を除く。",
    "old spelling put into an old law":
      "第一条　船長であった者について、渡船法の一部を次のように改正する。\n第五条に次の一項を加える。\n２　船長であつて、且つ、成年の者とする。",
    "the title of an old law":
      "第一条　船長であった者は、戦争に伴つて生じた損失に関する法律（昭和二十五年法律第一号）による。",
    "つ that is not a small っ": "第一条　かつて船長であった者は、二つと船を持つための届出をする。",
    "one digit wide and more digits narrow": "第１条　第２条及び第10条の届出は、３日又は14日以内にする。",
    "labels and captions": "（船を含む）\n第1条　次の者とする。\n(1)　船長（平成27年(あ)第703号）の者",
  });

  itReports(spelling, {
    および: ["第一条　船⟦および⟧車とする。", "spelling/conjunctions", "warning", "第一条　船及び車とする。"],
    "または in an old law": [
      "第一条　船であつて⟦または⟧車",
      "spelling/conjunctions",
      "warning",
      "第一条　船であつて又は車",
    ],
    "a house style, once": [
      `船⟦および⟧車${"、船または車".repeat(9)}`,
      "spelling/conjunctions",
      "hint",
      `船及び車${"、船又は車".repeat(9)}`,
    ],
    恐れ: ["害する⟦恐れ⟧がある。", "spelling/kana", "warning", "害するおそれがある。"],
    "但し in a new law": [
      "届け出る。⟦但し⟧、例外を認める。",
      "spelling/oldWords",
      "warning",
      "届け出る。ただし、例外を認める。",
    ],
    "但し in a later supplement of an old law": [
      "第一条　船長であつた者とする。\n附　則\n施行する。\n附　則\n施行する。⟦但し⟧、第一条を除く。",
      "spelling/oldWords",
      "warning",
      "第一条　船長であつた者とする。\n附　則\n施行する。\n附　則\n施行する。ただし、第一条を除く。",
    ],
    "one large つ": [
      "あった、なった、よって、あ⟦つ⟧て",
      "spelling/smallTsu",
      "warning",
      "あった、なった、よって、あって",
    ],
    "one small っ in an old law": [
      "あつた、なつた、よつて、あ⟦っ⟧て",
      "spelling/smallTsu",
      "hint",
      "あつた、なつた、よつて、あつて",
    ],
    "one ，": ["甲、乙、丙⟦，⟧丁、1,000円", "spelling/comma", "warning", "甲、乙、丙、丁、1,000円"],
    "one 、": ["甲，乙，丙⟦、⟧丁，戊", "spelling/comma", "warning", "甲，乙，丙，丁，戊"],
    "one wide digit": [
      "第1条と第2条と第3条と第⟦４⟧条",
      "spelling/digitWidth",
      "hint",
      "第1条と第2条と第3条と第4条",
    ],
    "one Arabic numeral": [
      "第一条と第二条と第三条と第⟦12⟧条",
      "spelling/numerals",
      "warning",
      "第一条と第二条と第三条と第十二条",
    ],
    "one branch in kanji": [
      "第1条と第2条と第3条の⟦二⟧",
      "spelling/numerals",
      "warning",
      "第1条と第2条と第3条の2",
    ],
    "no 。 in a bracket that ends its line": [
      "第1条　馬（牛を⟦含まない⟧）",
      "spelling/bracketStop",
      "warning",
      "第1条　馬（牛を含まない。）",
    ],
    "no 。 after a verb": [
      "馬（牛⟦を含む⟧）とする。",
      "spelling/bracketStop",
      "warning",
      "馬（牛を含む。）とする。",
    ],
    "。 after a noun": [
      "民法（明治二十九年法律第八十九⟦号。⟧）による。",
      "spelling/bracketStop",
      "warning",
      "民法（明治二十九年法律第八十九号）による。",
    ],
  });
});

const dated = (sentence, year) => `第一条　${sentence}\n附　則\nこの法律は、${year}四月一日から施行する。`;

describe("official words", () => {
  itAccepts(spelling, {
    "a conjunction's kana inside other words":
      "校長は、児童の歯ならびに異常があるときは、町ならびに配慮する。",
    "verbs that keep their okurigana":
      "許可を取り消し、又は金銭を支払い、若しくは工事を請け負う者は、立ち入ることができる。",
    "nouns that drop theirs": "届出、申出及び申込みの手続は、申込書の取扱いの例による。",
    "words read by their Chinese sound":
      "事業を譲渡し、組合に譲渡した土地の譲渡は、該当する訴えを提起した日にする。",
    "kanji in their full sense": "この事業は、大通りに面した他の土地で、出来高に応じ、旗を持って行う。",
    "another reading of the kanji": "南に向いた窓は、二階に上る階段に設ける。",
    "さらに as a conjunction": "届け出る。さらに、公表する。",
    "a cited law's title": "事業者は、すべての船の手続きに関する法律（平成十年法律第九百号）を守る。",
    "a law from before 1989": dated("すべての手続きは、市長が行なう。", "昭和四十年"),
    "a law from before the lists of 2010": dated("すべての損失を補てんする。", "平成十年"),
    "an undated law that was amended before 2010":
      "第一条　すべて届け出る。\n附　則\n施行する。\n附　則　（平成五年六月一日法律第九百号）\n施行する。",
    "a short noun in a bare list": "給料の改定（昇給、据置、降給）は、毎年行う。",
    "verbs that run on with no comma":
      "許可を直ちに取り消し又は変更し、事業所に立ち入り必要な調査をし、市民と話し合い合意を得て、土地を買い受け若しくは借り受け又は譲り受ける。",
    "kana that spell another word": "浴室をのぞき見する者は、事業をはじめて3年以内に届け出る。",
    "the end of a longer word": "真っ直ぐな道を上出来ないし不出来と評し、届出ずみの取付帯を外す。",
    "kanji that mean what they say": "車を区画内に止め、書面を持って出頭し、敷地の内、又は外で待つ。",
    "より that compares": "前年度より支給額を減らす。",
    "the names of places and companies": "六ケ所村、日蔭町、株式会社弘報堂及び綜合渡船株式会社に委託する。",
    "words that the dictionary cuts wrongly": "内水面の樹木のせん定は、融資のあつ旋を受け、退所の後に行う。",
    "a word in kana that laws write so too": "疾病にかかり、又はまちをつくる者は、区民と共に歩む。",
    "polite auxiliaries": "内容を確認してください。御覧ください。御記入いただき、読んでいただく。",
    "verbs that only do grammar":
      "誤りかもしれないが、例にすぎない。増えてゆくので、やめるわけにはいかない。期間はいっぱいになる。",
    "a title that an amendment names": "渡船の運航および管理に関する条例の一部を改正する。",
    "kanji that only look like a short noun": "預金の戻入は、申述の後に行う。",
    "a Chinese noun with する": "岩が突出している。",
    "verbs of motion after て": "犬を連れて行く者は、荷を分けて置く。",
    "もって and おいて": "書面をもって、会議において、潤いをもたらす案を示す。",
    "a short verb's letters in other words":
      "作業を手伝って、犬を連れる者は、想像を絶した量をろ過した水で、該当り災者を助ける。時期は、遅すぎない。",
    "a noun of one kanji before a particle": "会の長がいないときは、額の2割を払い、当を得た措置をする。",
    "附 where laws keep it": "戸籍の附票及び附属施設は、附表による。",
    "a place whose name holds another word": "神宮外苑地区に置く。",
    "names and readings": "釧路市は、閾（しきい）を定める。",
  });

  it.each([
    ["kana", "概ね三日とする。", "おおむね三日とする。"],
    ["kana", "次の通りとする。", "次のとおりとする。"],
    ["kana", "取り消す事ができる。", "取り消すことができる。"],
    ["kana", "前条の規定に係わらず、行う。", "前条の規定にかかわらず、行う。"],
    ["kana", "秘密の漏洩を防ぐ。", "秘密の漏えいを防ぐ。"],
    ["kanji", "実施にあたっては、協議する。", "実施に当たっては、協議する。"],
    ["kanji", "すみやかに返す。", "速やかに返す。"],
    ["kanji", "すべての損失とする。", "全ての損失とする。"],
    ["okurigana", "検査を行なわない。", "検査を行わない。"],
    ["okurigana", "景観を損わない。", "景観を損なわない。"],
    ["okurigana", "工事が終った日", "工事が終わった日"],
    ["okurigana", "許可の取り消しをする。", "許可の取消しをする。"],
    ["okurigana", "許可の取消をする。", "許可の取消しをする。"],
    ["okurigana", "許可を取消すことができる。", "許可を取り消すことができる。"],
    ["okurigana", "許可を取消し、公表する。", "許可を取り消し、公表する。"],
    ["okurigana", "市長に申出なければならない。", "市長に申し出なければならない。"],
    ["okurigana", "見積もり書を出す。", "見積書を出す。"],
    ["okurigana", "申請（以下「手続き」という。）", "申請（以下「手続」という。）"],
    ["okurigana", "期間内に申し込み手続をする。", "期間内に申込み手続をする。"],
    ["okurigana", "許可の停止又は取り消し若しくは変更", "許可の停止又は取消し若しくは変更"],
    ["kanji", "安全をはかる。", "安全を図る。"],
    ["kanji", "施設をはじめて使う。", "施設を初めて使う。"],
    ["kana", "最小限に止める。", "最小限にとどめる。"],
    ["kanji", "経費にあてなければならない。", "経費に充てなければならない。"],
    ["kanji", "意見をとりまとめた者", "意見を取りまとめた者"],
    ["kanji", "はなはだしく汚れたとき。", "甚だしく汚れたとき。"],
    ["kanji", "協議のうえ別に定める。", "協議の上別に定める。"],
    ["kanji", "連携のもとに行う。", "連携の下に行う。"],
    ["kanji", "資料をもとに行う。", "資料を基に行う。"],
    ["kanji", "市長あてに送る。", "市長宛てに送る。"],
    ["kanji", "法令にしたがって行う。", "法令に従って行う。"],
    ["kanji", "いまさらに争う。", "今更に争う。"],
    ["kanji", "できる限りすみやかに返す。", "できる限り速やかに返す。"],
    ["kanji", "建物は、がけに接する。", "建物は、崖に接する。"],
    ["okurigana", "公印の取扱い者を置く。", "公印の取扱者を置く。"],
    ["variant", "補助金は、精算払いとする。", "補助金は、精算払とする。"],
    ["kanji", "期限をすぎたとき。", "期限を過ぎたとき。"],
    ["kana", "確認して下さい。", "確認してください。"],
    ["kanji", "役割をになう者", "役割を担う者"],
    ["kana", "予め届け出る。", "あらかじめ届け出る。"],
    ["kana", "事務を司る。", "事務をつかさどる。"],
    ["kana", "三年に亘り行う。", "三年にわたり行う。"],
    ["okurigana", "事業の見込を示す。", "事業の見込みを示す。"],
    ["okurigana", "（認定の取消）", "（認定の取消し）"],
    ["okurigana", "当該貸付等に係る債務", "当該貸付け等に係る債務"],
    ["okurigana", "申請を受付したとき。", "申請を受け付けたとき。"],
    ["okurigana", "事務を引継ぎしなければならない。", "事務を引き継がなければならない。"],
    ["variant", "意見を聞くことができる。", "意見を聴くことができる。"],
    ["variant", "市長より交付された証", "市長から交付された証"],
    ["variant", "付属する施設", "附属する施設"],
    ["variant", "署名捺印する。", "署名押印する。"],
  ])("mends spelling/%s in %s, and names its authority", async (rule, wrong, right) => {
    const found = await suggest(spelling, wrong);
    expect(found).toMatchObject([{ rule: `spelling/${rule}`, severity: "warning" }]);
    expect(applyEdits(wrong, found[0].edits)).toBe(right);
    expect(spelling.explain(found[0], "ja").evidence).toMatch(/^根拠：/);
    expect(await suggest(spelling, right)).toEqual([]);
  });

  itReports(spelling, {
    "okurigana in a law from before 2010": [
      dated("すべての⟦手続き⟧を終える。", "平成十年"),
      "spelling/okurigana",
      "warning",
      dated("すべての手続を終える。", "平成十年"),
    ],
    "a kanji outside the table, once": ["⟦齟齬⟧があるときは、齟齬を正す。", "spelling/unlisted", "hint"],
  });

  it.each([
    ["証紙をはらなければならない。", "貼ら"],
    ["重さをはかり、記録する。", "測り"],
    ["市内につとめる者とする。", "勤める"],
  ])("names the words that the kana of %s may mean, and picks none", async (text, meant) => {
    const found = await suggest(spelling, text);
    expect(found).toMatchObject([{ rule: "spelling/kanji", severity: "warning", edits: [] }]);
    expect(spelling.explain(found[0], "ja").message).toContain(`「${meant}」`);
  });

  it.each([
    ["橋梁を架け、橋梁を直す。", "橋りょうを架け、橋りょうを直す。"],
    ["屎尿を運ぶ。", "し尿を運ぶ。"],
    ["措置を講じるものとする。", "措置を講ずるものとする。"],
    ["大規模の模様替えをする。", "大規模の模様替をする。"],
    ["給付の一時差止をする。", "給付の一時差止めをする。"],
    ["協議が整わないとき。", "協議が調わないとき。"],
  ])("only hints at %s, which careful drafters write too", async (text, mended) => {
    const found = await suggest(spelling, text);
    expect(found).toMatchObject([{ severity: "hint" }]);
    expect(applyEdits(text, found[0].edits)).toBe(mended);
  });

  it.each(["書類を綴じる。", "利益を儲ける。", "窓から覗く。", "病に罹る。"])(
    "proposes no homophone for the rare kanji of %s",
    async (text) => {
      expect((await suggest(spelling, text)).flatMap(({ edits }) => edits)).toEqual([]);
    },
  );

  it("warns of a short noun by itself, though it only hints at the same one in a compound", async () => {
    const found = await suggest(spelling, "一時差止をする。給付の差止をする。");
    expect(found.map(({ severity }) => severity)).toEqual(["hint", "warning"]);
  });

  it("takes つぎの for the custom of a town that writes および", async () => {
    const text = `第1条　${"船および車、".repeat(10)}つぎの物を置く。`;
    expect(await suggest(spelling, text)).toMatchObject([{ severity: "hint" }, { severity: "hint" }]);
  });

  it("asks for 又は in an appendix too", async () => {
    const text = "第1条　置く。\n附　則\n施行する。\n別表（第1条関係）\n船または車の長さによる。";
    expect(await suggest(spelling, text)).toMatchObject([{ rule: "spelling/conjunctions" }]);
  });

  it("asks a town for today's spelling, whenever its ordinance was made", async () => {
    const text = "第1条　すべての損失を補う。\n附　則\nこの条例は、昭和40年4月1日から施行する。";
    expect(await suggest(spelling, text)).toMatchObject([{ rule: "spelling/kanji", severity: "warning" }]);
  });

  it.each([
    [9, Array(9).fill("warning")],
    [10, ["hint"]],
  ])("takes %i places of one word, however inflected, for %j", async (times, severities) => {
    const text = `検査をおこなわない。${"検査をおこなう。".repeat(times - 1)}`;
    const found = await suggest(spelling, text);
    expect(found.map(({ severity }) => severity)).toEqual(severities);
    expect(
      applyEdits(
        text,
        found.flatMap(({ edits }) => edits),
      ),
    ).toBe(text.replaceAll("おこな", "行"));
  });

  it("holds a town's unrevised text to today's words, but not to ただし", async () => {
    const text = "第1条　区長は、船長であつて、かつ、将来にわたつて働く者をすべて雇う。但し、例外を認める。";
    expect((await suggest(spelling, text)).map(({ details }) => details.written)).toEqual(["すべて"]);
  });

  it("holds a town's old supplement to the same words as its main provisions", async () => {
    const text =
      "第1条　区長であつた者とする。\n附　則\nこの条例は、昭和50年4月1日から施行し、最初に行なう検査から適用する。";
    expect((await suggest(spelling, text)).map(({ details }) => details.written)).toEqual(["行な"]);
  });

  it.each([
    "土石のたい積　廃棄物に関する法律（平成十年法律第九百号）の廃棄物",
    "すべての用途地域（渡船法（平成十年法律第九百号）の地域をいう。）とする。",
    "すべて市長により渡船法（平成十年法律第九百号）の届出がされる。",
  ])("takes no word of %s for part of the title that follows", async (text) => {
    expect(await suggest(spelling, text)).toMatchObject([{ rule: "spelling/kanji" }]);
  });

  it("gives one hint for a habit that runs on into the supplements", async () => {
    const text = `第1条　${"船および車、".repeat(10)}\n附　則\n船または車に適用する。`;
    expect(await suggest(spelling, text)).toMatchObject([{ severity: "hint", details: { gathered: 11 } }]);
  });

  it("takes a spelling in the title for meant", async () => {
    const text = "緑をはぐくむ条例\n第1条　市は、緑をはぐくむ。";
    expect(await suggest(spelling, text)).toMatchObject([{ severity: "hint", details: { gathered: 2 } }]);
  });

  it("takes 付則 over a supplement for its town's custom", async () => {
    expect(await suggest(spelling, "第1条　置く。\n付則\n施行する。")).toMatchObject([{ severity: "hint" }]);
  });

  it("objects to no spelling that it proposes", async () => {
    const tokenizer = await models.japaneseDictionary();
    const mined = Object.values(enacted).flatMap((list) =>
      list.split(" ").flatMap((entry) => entry.replace(/[*?]$/, "").split(/[→|]/).slice(1)),
    );
    const listed = VARIANTS.filter(({ context }) => context === "_").map(({ right }) => right);
    const objections = [...new Set([...mined, ...listed])].flatMap((word) =>
      departuresIn({ folded: `${word}の` }, tokenizer).flatMap(({ ruling, choices }) =>
        ruling ? `${word}: ${choices}` : [],
      ),
    );
    expect(objections).toEqual([]);
  });

  it("has entries that each change something, under a sound pattern", () => {
    for (const { wrong, right, context } of VARIANTS) {
      expect([wrong, right]).not.toContain("");
      expect(right).not.toBe(wrong);
      expect(() => new RegExp(context)).not.toThrow();
    }
  });
});

describe("readings that the table lacks, and words left in kana", () => {
  it.each([
    ["地面が芝で被われている。", "地面が芝で覆われている。"],
    ["内容が解る書類を添える。", "内容が分かる書類を添える。"],
    ["秘密を洩らしてはならない。", "秘密を漏らしてはならない。"],
    ["20才以上の者とする。", "20歳以上の者とする。"],
    ["必要な措置を取ることができる。", "必要な措置をとることができる。"],
    ["規程にもとづき支給する。", "規程に基づき支給する。"],
    ["1食あたり300円とする。", "1食当たり300円とする。"],
    ["入会申込を受け付ける。", "入会申込みを受け付ける。"],
    ["自然を活かし、未来を拓く。", "自然を生かし、未来を開く。"],
    ["事業の進ちょく状況を隠ぺいしない。", "事業の進捗状況を隠蔽しない。"],
    ["内容を盛込んだ書類を取寄せる。", "内容を盛り込んだ書類を取り寄せる。"],
    ["計画の見直を行い、担手を育てる。", "計画の見直しを行い、担い手を育てる。"],
    ["権利の譲受を認める。", "権利の譲受けを認める。"],
    ["許可の取消、変更その他の処分", "許可の取消し、変更その他の処分"],
    ["市長に届出された事項", "市長に届け出られた事項"],
    ["作業中立入ってはならない。", "作業中立ち入ってはならない。"],
    ["衛生上すぐれた設備をえらぶ。", "衛生上優れた設備を選ぶ。"],
    ["資格をもつ職員をおく。", "資格を持つ職員を置く。"],
    ["意見又は説明を聞こうとする。", "意見又は説明を聴こうとする。"],
    ["増加して来るかも知れない。", "増加してくるかもしれない。"],
    ["計画通りに行う訳にはいかない。", "計画どおりに行うわけにはいかない。"],
    ["従事して居る者が対象と成る。", "従事している者が対象となる。"],
    ["給付の一時差止をする。", "給付の一時差止めをする。"],
    ["従前と同じ取扱とする。", "従前と同じ取扱いとする。"],
    ["許可の取り消し、変更その他の処分", "許可の取消し、変更その他の処分"],
    ["検査を速やかにおこない、報告する。", "検査を速やかに行い、報告する。"],
    ["会長及び副会長がともに欠けたとき。", "会長及び副会長が共に欠けたとき。"],
    ["し尿の排泄物を濾過する。", "し尿の排せつ物をろ過する。"],
    ["家禽の孵化を届け出る。", "家きんのふ化を届け出る。"],
    ["1人当りの額は、1時間当り900円とする。", "1人当たりの額は、1時間当たり900円とする。"],
    ["要件を満す者は、秘密を漏してはならない。", "要件を満たす者は、秘密を漏らしてはならない。"],
    ["事業を営なむ者は、資格を失なう。", "事業を営む者は、資格を失う。"],
    ["初て使うときは、改て定める。", "初めて使うときは、改めて定める。"],
    ["敬意を表わす。", "敬意を表す。"],
    ["許可証の写を添え、市長の求に応ずる。", "許可証の写しを添え、市長の求めに応ずる。"],
    ["協定書を取交わし、薬剤を詰替える。", "協定書を取り交わし、薬剤を詰め替える。"],
    ["届け出る。又変更のときも、同様とする。", "届け出る。また変更のときも、同様とする。"],
    ["市長がそのつど定める。", "市長がその都度定める。"],
    ["支障のない様設置する。", "支障のないよう設置する。"],
    ["保つようつとめなければならない。", "保つよう努めなければならない。"],
    ["申請を受理した時は、審査する。", "申請を受理したときは、審査する。"],
    ["議案を附議し、条件を附加する。", "議案を付議し、条件を付加する。"],
    ["支払い方法を定める。", "支払方法を定める。"],
    ["資金を借入れしようとする者", "資金を借り入れようとする者"],
  ])("mends %s", async (text, mended) => {
    const edits = (await suggest(spelling, text)).flatMap((found) => found.edits);
    expect(applyEdits(text, edits)).toBe(mended);
  });

  // Our copy of the 常用漢字表 has the examples of 極 beside the wrong readings.
  it.fails("mends 極て", async () => {
    expect(await suggest(spelling, "極て重いときは、届け出る。")).toHaveLength(1);
  });
});
