import type { Localized } from "../../text/locale.ts";

const en = {
  hasChanges: (count: number, authors: readonly string[]) =>
    `This file has tracked changes (${count}) by ${authors.join(", ")}. They are marked, and the text is checked as if all were accepted.`,
  carriedOver: (title: string) =>
    `This looks like the reply to “${title}”. What you rejected there stays rejected, and what you sent is not sent again.`,
  openAfresh: "Open it afresh",
  controlsDropped: "Invisible control characters were left out, since no Word file can hold them.",
  earlierKept: "The text that you pasted over is kept under Documents.",
  superseded:
    "A newer version of Yomiawase has started in another tab, so this one can no longer save. Download the text if you have changed it here, and go on in the other tab.",
};

/** What the page says when a document comes in, or cannot be saved. */
export const WORDING: Localized<typeof en> = {
  en,
  ja: {
    hasChanges: (count, authors) =>
      `このファイルには、${authors.join("、")}による変更履歴が${count}件あります。本文に色を付けて示し、全て承諾したものとして点検します。`,
    carriedOver: (title) =>
      `「${title}」への回答とみて、前回の判断を引き継ぎました。却下した指摘は却下のままとし、送った指摘は重ねて送りません。`,
    openAfresh: "引き継がずに開く",
    controlsDropped: "Wordファイルに保存できない制御文字を取り除きました。",
    earlierKept: "貼り付ける前の本文は、「文書」に残してあります。",
    superseded:
      "別のタブで新しい版が起動したため、このタブでは保存できません。ここで変更した場合は本文をダウンロードし、新しいタブで作業を続けてください。",
  },
  sk: {
    hasChanges: (count, authors) =>
      `Súbor obsahuje sledované zmeny (${count}), ktoré urobili: ${authors.join(", ")}. Sú vyznačené a text sa kontroluje, akoby boli všetky prijaté.`,
    carriedOver: (title) =>
      `Zdá sa, že ide o odpoveď na „${title}“. Čo ste tam odmietli, zostáva odmietnuté, a čo ste poslali, sa znova nepošle.`,
    openAfresh: "Otvoriť nanovo",
    controlsDropped: "Neviditeľné riadiace znaky sa vynechali, pretože sa nedajú uložiť do súboru Word.",
    earlierKept: "Text, ktorý ste vložením nahradili, nájdete medzi dokumentmi.",
    superseded:
      "V inej karte sa spustila novšia verzia Yomiawase, preto táto už nemôže ukladať. Ak ste tu text zmenili, stiahnite si ho a pokračujte v druhej karte.",
  },
};
