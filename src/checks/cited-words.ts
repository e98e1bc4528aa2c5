// What a cited provision says, for the checks that hold a citation's own words against it.
import type { Law, Line, Provision } from "../law/index.ts";

/** With its caption and all that stands under it. */
export const provisionLines = ({ lines }: Law, { firstLine, lastLine }: Provision): readonly Line[] =>
  lines.slice(firstLine.index, lastLine.index + 1);

/** True if a provision takes over another's words, and so need not have them itself. */
export const borrowsWords = (law: Law, provision: Provision) =>
  provisionLines(law, provision).some(({ scan }) => /準用|例によ|同様と/.test(scan.folded));
