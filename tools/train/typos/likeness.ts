import type { LikenessFile } from "../../../src/models/typos/likeness.ts";
import { isKanji } from "../../../src/models/typos/view.ts";
import type { WordForm } from "./dictionary.ts";

/** Characters that are taken for one another although neither a radical nor a reading ties them. */
const LOOK_ALIKES = `
  一ー 力カ刀 口ロ 工エ 夕タ 卜ト 八ハ へヘ りリ べベ ぺペ ソン シツ クケタ ワウフ コユ ヌス チテ ナメ アマ ルレ
  はほば るろ われね ぬめ あお さきち いり こに たな うら しも はわ をお えへ じぢ ずづ
  未末 土士 己已巳 干千于 天夫矢失 大太犬丈 人入 日目曰白自 右石古 午牛 問間聞 員貝具 名各 官宮 事争 令今 代伐 申甲由田
  住往 待持侍特 績積 講構購溝 復複腹 険検験倹 微徴 遣遺 貨賃貸 損捐 販敗 帳張 縁緑録 象像 減滅 治冶 設説 項頂 順須 券巻
  責貴 暑署著 堀掘 折析 休体 季委 考孝 幣弊 壊懐 噴墳憤 陽揚場湯 簿薄 籍藉 綱網 衡衝 歴暦 裁栽載 徒徙従 届屈 且旦
`;

/** Each kana with its voiced forms. Size is a matter of style: old texts write きよう and あつて. */
function kanaFamilies(): string[][] {
  const families = new Map<string, string[]>();
  for (let code = "ぁ".charCodeAt(0); code <= "ヴ".charCodeAt(0); code++) {
    const kana = String.fromCharCode(code);
    const plain = kana.normalize("NFD").charAt(0);
    families.set(plain, [...(families.get(plain) ?? []), kana]);
  }
  return [...families.values()];
}

/** The shape of a Sino-Japanese reading, by which that of a two-kanji word can be cut in two. */
const SYLLABLE = "([ァ-ロワ][ャュョ]?[ウインクキツチ]?)";
const TWO_SYLLABLES = new RegExp(`^${SYLLABLE}${SYLLABLE}$`);

/** The kanji of a dictionary word with a key for how each sounds: 賠償 gives バイ and ショウ, 図る gives るハカル. */
function soundsOf({ surface_form: word, reading = "" }: WordForm): [kanji: string, sound: string][] {
  const [first, rest] = [word.charAt(0), word.slice(1)];
  if (!isKanji(first)) return [];
  if (/^[ぁ-ん]*$/.test(rest)) return [[first, rest + reading]];
  const [, start, end] = TWO_SYLLABLES.exec(reading) ?? [];
  if (!start || !end || rest.length > 1 || !isKanji(rest)) return [];
  // A long vowel is easily mistyped: 証 for 書.
  const short = (sound: string) => sound.replace(/(?<=[ュョ])ウ$/, "");
  return [
    [first, short(start)],
    [rest, short(end)],
  ];
}

function homophoneFamilies(dictionary: readonly WordForm[]): string[][] {
  const families = new Map<string, Set<string>>();
  for (const [kanji, sound] of dictionary.flatMap(soundsOf)) {
    families.set(sound, (families.get(sound) ?? new Set()).add(kanji));
  }
  return Array.from(families.values(), (family) => [...family]);
}

const written = (families: readonly string[][]) =>
  [...new Set(families.filter(({ length }) => length > 1).map((family) => family.sort().join("")))].join(" ");

export function likenessFileOf(dictionary: readonly WordForm[]): LikenessFile {
  const lookAlikes = Array.from(LOOK_ALIKES.matchAll(/\S+/g), ([family]) => [...family]);
  return {
    shapes: written([...lookAlikes, ...kanaFamilies()]),
    sounds: written(homophoneFamilies(dictionary)),
  };
}
