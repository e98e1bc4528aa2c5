import { isLetter } from "../../../src/models/typos/view.ts";
import { loadAssetFromDisk } from "../../assets.ts";

/** Characters that are taken for one another although neither a radical nor a reading ties them. */
const LOOK_ALIKES = `
  力カ刀 口ロ 工エ 夕タ 卜ト 八ハ へヘ りリ べベ ぺペ ソン シツ クケタ ワウフ コユ ヌス チテ ナメ アマ ルレ
  はほば るろ われね ぬめ あお さきち いり こに たな うら しも はわ をお えへ じぢ ずづ
  未末 土士 己已巳 干千于 天夫矢失 大太犬丈 人入 日目曰白自 右石古 午牛 問間聞 員貝具 名各 官宮 事争 令今 代伐 申甲由田
  住往 待持侍特 績積 講構購溝 復複腹 険検験倹 微徴 遣遺 貨賃貸 損捐 販敗 帳張 縁緑録 象像 減滅 治冶 設説 項頂 順須 券巻
  責貴 暑署著 堀掘 折析 休体 季委 考孝 幣弊 壊懐 噴墳憤 陽揚場湯 簿薄 籍藉 綱網 衡衝 歴暦 裁栽載 徒徙従 届屈 且旦
`;

/** Unicode orders kanji by radical and then by strokes, so those this close in it share both, or nearly. */
const NEAR_IN_UNICODE = 60;

const isKanji = (character: string) => character >= "一" && isLetter(character);

/** Each kana with its voiced and small forms. つ and っ are a matter of style. */
function kanaFamilies(characters: readonly string[]): string[][] {
  const families = new Map<string, string[]>();
  for (const kana of characters.filter((character) => !isKanji(character) && character !== "っ")) {
    const code = kana.normalize("NFD").charCodeAt(0);
    const plain = String.fromCharCode(/[ぁぃぅぇぉゃゅょァィゥェォッャュョ]/.test(kana) ? code + 1 : code);
    families.set(plain, [...(families.get(plain) ?? []), kana]);
  }
  return [...families.values()];
}

/** The shape of a Sino-Japanese reading, by which that of a two-kanji word can be cut in two. */
const SYLLABLE = "([ァ-ロワ][ャュョ]?[ウインクキツチ]?)";
const TWO_SYLLABLES = new RegExp(`^${SYLLABLE}${SYLLABLE}$`);

/** The kanji of a dictionary word with a key for how each sounds: 賠償 gives バイ and ショウ, 図る gives るハカル. */
function soundsOf(word: string, reading: string): [kanji: string, sound: string][] {
  const [first, rest] = [word.charAt(0), word.slice(1)];
  if (!isKanji(first)) return [];
  if (/^[ぁ-ん]*$/.test(rest)) return [[first, rest + reading]];
  const [, start, end] = TWO_SYLLABLES.exec(reading) ?? [];
  if (!start || !end || !isKanji(rest)) return [];
  return [
    [first, start],
    [rest, end],
  ];
}

/** Kanji that sound alike, by the readings in kuromoji's dictionary. Names are read too freely to count. */
async function homophoneFamilies(): Promise<string[][]> {
  const entries = new TextDecoder().decode(await loadAssetFromDisk("ja/dictionary/tid_pos.bin"));
  const families = new Map<string, Set<string>>();
  for (const [entry] of entries.matchAll(/[^\0]+/g)) {
    const { 0: word = "", 2: kind, 8: reading = "" } = entry.split(",");
    if (kind === "固有名詞") continue;
    for (const [kanji, sound] of soundsOf(word, reading))
      families.set(sound, (families.get(sound) ?? new Set()).add(kanji));
  }
  return [...families.values()].map((family) => [...family]);
}

/** For each character, those of the `common` ones that it may have been typed for. */
export async function likesOf(common: readonly string[]): Promise<Map<string, Set<string>>> {
  const isCommon = new Set(common);
  const likes = new Map<string, Set<string>>();
  const relate = (written: string, meant: string) => {
    if (written !== meant && isCommon.has(meant))
      likes.set(written, (likes.get(written) ?? new Set()).add(meant));
  };
  const lookAlikes = LOOK_ALIKES.trim()
    .split(/\s+/)
    .map((group) => [...group]);
  for (const family of [...lookAlikes, ...kanaFamilies(common), ...(await homophoneFamilies())]) {
    for (const written of family) for (const meant of family) relate(written, meant);
  }
  const kanji = common.filter(isKanji);
  for (const written of kanji) {
    for (const meant of kanji) {
      if (Math.abs(written.charCodeAt(0) - meant.charCodeAt(0)) <= NEAR_IN_UNICODE) relate(written, meant);
    }
  }
  return likes;
}
