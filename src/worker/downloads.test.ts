import { expect, test } from "vitest";
import { Downloads } from "./downloads.ts";

test("files count by their size, and a later download starts from nothing", () => {
  const reported: (number | undefined)[] = [];
  const { note } = new Downloads((percent) => reported.push(percent));
  note("small", 0, 100);
  note("large", 0, 300);
  note("small", 100, 100);
  note("large", 100, 300);
  note("large", 300, 300);
  note("later", 5, 50);
  expect(reported).toEqual([0, 0, 25, 50, undefined, 10]);
});

test("a file that is longer than promised does not hide one that is still coming", () => {
  let reported: number | undefined;
  const { note } = new Downloads((percent) => {
    reported = percent;
  });
  note("slow", 0, 100);
  note("damaged", 200, 100);
  expect(reported).toBe(50);
});
