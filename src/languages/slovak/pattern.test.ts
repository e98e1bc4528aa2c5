import { expect, it } from "vitest";
import { latinPattern } from "./pattern.ts";

const TEXT = "Ľúbostný list Jiřího Müllera z Győru a Łodzi × 3 ÷ [§ 12-b] \\p ţ";

it.each([
  String.raw`\p{L}+`,
  String.raw`\p{Lu}\p{Ll}+`,
  String.raw`[^\p{L}\s]+`,
  String.raw`[\p{Ll}\d-]+`,
  String.raw`\[[^\]]\s\d+-\p{Ll}\]`,
  String.raw`\\p\s\p{L}|\p{N}`,
])("matches Latin text as %s does", (source) => {
  for (const flags of ["gu", "giu"])
    expect(TEXT.match(latinPattern(source, flags))).toEqual(
      TEXT.match(new RegExp(source, flags)) ?? "a match",
    );
});

it("takes no other script for letters", () => {
  expect("súd суд 判決".match(latinPattern(String.raw`\p{L}+`, "gu"))).toEqual(["súd"]);
});
