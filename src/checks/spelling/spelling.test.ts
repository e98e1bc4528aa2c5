import { describe } from "vitest";
import { itAccepts, itReports } from "../../../test/check-tables.ts";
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
      "warning",
      "あつた、なつた、よつて、あつて",
    ],
    "one ，": ["甲、乙、丙⟦，⟧丁、1,000円", "spelling/comma", "warning", "甲、乙、丙、丁、1,000円"],
    "one 、": ["甲，乙，丙⟦、⟧丁，戊", "spelling/comma", "warning", "甲，乙，丙，丁，戊"],
    "one wide digit": [
      "第1条と第2条と第3条と第⟦４⟧条",
      "spelling/digitWidth",
      "warning",
      "第1条と第2条と第3条と第4条",
    ],
    "one Arabic numeral": [
      "第一条と第二条と第三条と第⟦12⟧条",
      "spelling/numerals",
      "warning",
      "第一条と第二条と第三条と第十二条",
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
