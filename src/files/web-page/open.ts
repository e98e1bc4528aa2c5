import { defaultTreeAdapter, parse } from "parse5";
import { Refusal } from "../problem.ts";
import { readPage } from "./read.ts";

/** Deeper than any page, and shallow enough for the reader to recurse. The parser slows with each level, too. */
const MAX_DEPTH = 500;

/** Reads a saved web page. Nothing in it is run or fetched. */
export function openPage(html: string) {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > MAX_DEPTH) throw new Refusal({ kind: "damaged" });
    },
    onItemPop() {
      depth -= 1;
    },
  };
  const page = readPage(parse(html, { treeAdapter }));
  if (page.text === "") throw new Refusal({ kind: "emptyPage" });
  return page;
}
