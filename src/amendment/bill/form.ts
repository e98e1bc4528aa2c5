/**
 * The usual ways to enter into force: on a day; on promulgation; then too, but applying from an earlier day; some
 * months after it; or on a day that a regulation will fix within some months.
 */
export const COMMENCEMENTS = ["day", "promulgation", "retroactive", "counted", "delegated"] as const;

/** The usual further paragraphs of a 附則, in the order in which they stand. */
export const TRANSITIONS = ["preparation", "application", "forms", "penalties"] as const;

export type Commencement = (typeof COMMENCEMENTS)[number];
export type Transition = (typeof TRANSITIONS)[number];

/** The form that a drafter fills in for a bill. Whatever is left out or empty is printed as ○. Days are written 2026-04-01. */
export interface BillForm {
  readonly number?: string;
  readonly submitted?: string;
  /** With the office: 甲市長 and a name. */
  readonly submitter?: string;
  /** In place of the one that is made from the amended laws' titles. */
  readonly title?: string;
  readonly commencement?: Commencement;
  /** The day and the months of `commencement`. */
  readonly day?: string;
  readonly months?: string;
  readonly transitions?: readonly Transition[];
  /** What the transition is about: 使用, 申請. */
  readonly subject?: string;
  /** Words that lead up to ため, or whole sentences. */
  readonly reason?: string;
  /** The office's own wording in place of `USUAL_FRAME`. */
  readonly frame?: string;
}

/** The frame (議案) around an ordinance that goes to the council. Each word in braces is filled in. */
export const USUAL_FRAME = `議案第{番号}号
　　　{題名}の制定について
　{題名}を次のように制定する。
　　{提出日}提出
${"　".repeat(26)}{提出者}

{本文}

　　　提案理由
　{理由}ため、この案を提出する。`;

/** Only an ordinance goes to the council. A regulation is the mayor's own, and has no frame. */
export const isFramed = (kind: string) => kind === "条例";
