import fc from "fast-check";

/** The text after a few keystrokes, deletions and pastes at random places. No character is cut in half. */
export function editedTexts(text: string, insertions: readonly string[]): fc.Arbitrary<string> {
  const edit = fc.record({
    at: fc.noBias(fc.nat(10_000)),
    deleted: fc.constantFrom(0, 0, 1, 2, 5, 15),
    inserted: fc.array(fc.constantFrom(...insertions), { maxLength: 3 }),
  });
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const characters = [...text];
    for (const { at, deleted, inserted } of edits)
      characters.splice(at % (characters.length + 1), deleted, ...inserted);
    return characters.join("");
  });
}
