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
    "CSV with speakers": `start,end,speaker,text\n${lines((text) => `0,3500,1," ${text}"`)}`,
    "console output after a warning": [
      "C:\\Python\\whisper\\transcribe.py:126: UserWarning: FP16 is not supported on CPU; using FP32 instead",
      '  warnings.warn("FP16 is not supported on CPU; using FP32 instead")',
      lines((text) => `[00:00.000 --> 00:03.500]  ${text}`),
    ].join("\n"),
    "the whole console of whisper.cpp": [
      "whisper_model_load: loading model",
      "ggml_metal_init: allocating",
      "system_info: n_threads = 4 / 8",
      "main: processing 'rozsudok.wav' (160000 samples, 10.0 sec), lang = sk",
      lines((text) => `[00:00:00.000 --> 00:00:03.500]   ${text}`),
      "output_txt: saving output to 'rozsudok.txt'",
      "whisper_print_timings:    total time =  5918.57 ms",
    ].join("\n"),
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
