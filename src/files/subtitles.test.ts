import { decodeHTMLStrict } from "entities/decode";
import { expect, it } from "vitest";
import { opened, utf8 } from "../../test/files/files.ts";
import { saveFile } from "./save.ts";
import { withoutSubtitleMarkup } from "./subtitles.ts";

const speechOf = (text) => withoutSubtitleMarkup(text, decodeHTMLStrict);
const vtt = (...cues) => `WEBVTT\n${cues.map((cue) => `\n${VTT_AT}\n${cue}\n`).join("")}`;

const AT = "00:00:01,000 --> 00:00:04,500";
const VTT_AT = "00:01.000 --> 00:04.500";

it.each(
  Object.entries({
    SRT: [
      `1\n${AT}\nSúd zistil\nže dlh trvá.\n\n2\n${AT}\nŽalobe vyhovel.\n`,
      "Súd zistil že dlh trvá.\nŽalobe vyhovel.",
    ],
    "SRT without counters or empty lines": [
      `\n${AT}\nprvá\n${AT}\ndruhá\n3\n${AT}\ntretia`,
      "prvá\ndruhá\ntretia",
    ],
    "a cue that is a number, or empty": [
      `1\n${AT}\n2021\n\n2\n${AT}\n\n3\n${AT}\nNOTE bene`,
      "2021\nNOTE bene",
    ],
    "text after a stray empty line": [
      `1\n${AT}\nprvá\n\nčasť\n\n2\n0:0:5,0-->0:0:6\ndruhá`,
      "prvá časť\ndruhá",
    ],
    "SRT styles": [`1\n${AT} X1:5\n{\\an8}<font color="red"><i>suma</i></font> < 5 a > 2`, "suma < 5 a > 2"],
    "a cue whose time is unreadable": [`1\n${AT}\nprvá\n\n2\nčas --> čas\ndruhá`, "prvá 2 čas --> čas druhá"],
    WebVTT: [
      `WEBVTT - súd\nKind: captions\n\nSTYLE\n::cue { color: red }\n\núvod\n${VTT_AT} align:start\nA &amp; B &lt;i&gt;\n\nNOTE dva\nriadky\n\n${VTT_AT}\n<00:00:02.000><c.x>druhá</c>`,
      "A & B <i>\ndruhá",
    ],
    speakers: [
      `WEBVTT\n\n${VTT_AT}\n<v Sudca>Kedy?</v>\n\n${VTT_AT}\n<v Sudca>A kde?\n\n${VTT_AT}\n<v.loud Svedok>Včera.`,
      "Sudca: Kedy?\nA kde?\nSvedok: Včera.",
    ],
    "character references": [
      vtt("&#x17D;alobca &sect; 12 ktor&#253; &bdquo;&ccaron;as&ldquo; &amp;lt; &nic;"),
      "Žalobca § 12 ktorý „čas“ &lt; &nic;",
    ],
    "captions that roll": [
      vtt(
        " \nsúd<00:00:00.500><c> zistil</c>",
        "súd zistil\n ",
        "súd zistil\nže dlh",
        "že dlh",
        "že dlh\nešte trvá",
      ),
      "súd zistil\nže dlh\nešte trvá",
    ],
    "captions that grow": [
      vtt("原告は", "原告は代金を", "原告は代金を求めた", "被告は", "被告は争った"),
      "原告は\n代金を\n求めた\n被告は\n争った",
    ],
    "words that were said twice": [vtt("Áno.", "Áno.", "Áno."), "Áno.\nÁno.\nÁno."],
    "a cue that happens to start as the last": [
      vtt("Nie", "Nie je tu.", "Kde je?"),
      "Nie\nNie je tu.\nKde je?",
    ],
    Japanese: [`WEBVTT\n\n${VTT_AT}\n<ruby>原告<rt>げんこく</rt></ruby>は\n請求した`, "原告は請求した"],
  }),
)("reads %s", (_, [subtitles, speech]) => {
  expect(speechOf(subtitles)).toBe(speech);
  expect(speechOf(subtitles.replaceAll("\n", "\r\n"))).toBe(speech);
});

it.each([
  "1\nSúd zistil <i>dlh</i>.",
  `Zápisnica\n${AT}\nSúd zistil.`,
  "10:30 pojednávanie --> odročené",
  "WEBVTT je formát titulkov.\nSúd ho pozná.",
])("leaves %j as it is", (text) => expect(speechOf(text)).toBe(text));

it("opens a file of subtitles as its speech, and saves that as text", async () => {
  const file = utf8(`\uFEFF1\r\n${AT}\r\nSúd zistil\r\n\r\n2\r\n${AT}\r\nže dlh trvá\r\n`);
  expect((await opened(file)).text).toBe("Súd zistil\nže dlh trvá");
  const { ending, bytes } = await saveFile(file, "Súd zistil,\nže dlh trvá.");
  expect([ending, new TextDecoder().decode(bytes)]).toEqual([".txt", "Súd zistil,\r\nže dlh trvá."]);
});
