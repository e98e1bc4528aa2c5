import { decodeHTMLStrict } from "entities/decode";
import { expect, it } from "vitest";
import { opened, utf8 } from "../../test/files/files.ts";
import { spokenText } from "./recogniser-output.ts";

const SAID = ["Súd zistil, že „dlh“ trvá,", "a žalobe vyhovel."];
const TIMED = SAID.map((text, i) => ({ start: i, end: i + 1, text: ` ${text}` }));
const lines = (write) => SAID.map(write).join("\n");

it.each(
  Object.entries({
    "Whisper's JSON": JSON.stringify({ text: SAID.join(" "), segments: TIMED, language: "sk" }, undefined, 2),
    "JSON with escapes": JSON.stringify({ segments: TIMED }).replaceAll("ú", "\\u00fa"),
    "the JSON of whisper.cpp": JSON.stringify({ params: { language: "sk" }, transcription: TIMED }),
    "a list of utterances": JSON.stringify([...TIMED, { text: " " }]),
    "JSON with no times": JSON.stringify({ text: SAID.join("\n"), segments: [] }),
    TSV: `start\tend\ttext\n${lines((text) => `0\t3500\t${text}`)}\n7000\t7100\t\n`,
    CSV: `start,end,text\n${lines((text) => `0,3500," ${text}"`)}`,
    "console output": `Detected language: Slovak\n${lines((text) => `[00:00.000 --> 00:03.500]  ${text}`)}\n`,
    "console output with hours": `\n${lines((text) => `[01:00:00.000 --> 01:00:03.500]   ${text}`)}`,
    "console output in seconds": lines((text) => `[0.00s -> 3.50s] ${text}`),
  }),
)("opens %s as its words", async (_, output) => {
  expect((await opened(utf8(output))).text).toBe(SAID.join("\n"));
  expect(spokenText(output.replaceAll("\n", "\r\n"), decodeHTMLStrict)).toBe(SAID.join("\n"));
});

it.each([
  "[1] Súd zistil, že dlh trvá.",
  "[]",
  '{"name": "zmluva"}',
  '[{"text": "prvá"}, {"title": "druhá"}]',
  '{"text": "Súd zistil',
  "Zápisnica\nSvedok povedal:\n[00:00.000 --> 00:03.500] Áno.",
  "od\tdo\tsuma\n1\t2\t300",
])("leaves %j as it is", (text) => expect(spokenText(text, decodeHTMLStrict)).toBe(text));
