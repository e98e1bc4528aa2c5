import type { Localized } from "../../text/locale.ts";
import type { RangeChange, ShownProvision } from "./problem.ts";

/** Says what a cited range has gained and lost through a change to its law. */
export function describeRangeChange({ gained, lost }: RangeChange): Localized {
  const say = (all: readonly ShownProvision[], comma: string, sentence: (places: string) => string) =>
    all.length > 0 ? sentence(all.map(({ place }) => place).join(comma)) : "";
  return {
    en:
      say(gained, ", ", (places) => `This range now also covers ${places}. `) +
      say(lost, ", ", (places) => `What was ${places} is no longer in the range. `) +
      "Check that this is meant.",
    ja:
      say(gained, "、", (places) => `この範囲には、改正後の${places}が新たに含まれます。`) +
      say(lost, "、", (places) => `改正前の${places}は、この範囲から外れます。`) +
      "引用の趣旨に合うか確認してください。",
    sk:
      say(gained, ", ", (places) => `Tento rozsah teraz zahŕňa aj ${places}. `) +
      say(lost, ", ", (places) => `Pôvodné ${places} už do rozsahu nepatrí. `) +
      "Overte, či je to zámer.",
  };
}
