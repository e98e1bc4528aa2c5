// The front door: other folders import the law model from here alone.
export {
  type Address,
  type AddressPart,
  addressOf,
  BODIES,
  isTablePart,
  listed,
  nounOf,
  type Part,
  type Portion,
  partOf,
  placeOf,
  placeOfLine,
  printAddress,
  printPart,
  printPath,
  printPortion,
  readPortion,
  TABLE_NOUNS,
  type TablePart,
} from "./address.ts";
export { citationTableOf } from "./citation-table.ts";
export { type Definition, type Glossary, glossaryOf, type Mention } from "./glossary.ts";
export type { Change } from "./history.ts";
export { type CitedVersion, Law, type LawOptions, type OtherSource, type Source } from "./law.ts";
export { LONGEST_LIST, leadInAt } from "./lead-in.ts";
export { isHeading, type Level, levelOfUnit, rankOf, UNITS } from "./level.ts";
export { Line, type Role } from "./line.ts";
export { type Hover, hoverAt } from "./look-up.ts";
export { matchByWording, type Traits } from "./match.ts";
export { openingWordsOf } from "./opening-words.ts";
export { compareOrdinals, follows, numbersTakenBy, numeralsIn, type Ordinal, successor } from "./ordinal.ts";
export {
  Catalogue,
  type KnownArticle,
  type KnownLaw,
  kindKey,
  knownArticleOf,
  type LawNumberValue,
  nameKey,
  numberKey,
  titleKey,
} from "./others/catalogue.ts";
export { citationsLeftBehind, editsToFollow, type LeftBehind } from "./others/changes.ts";
export {
  articleAt,
  CitedLaws,
  citesPresentLaw,
  type ForeignAddress,
  provisionAt,
  provisionReached,
} from "./others/cited-laws.ts";
export {
  isNamedAsUncheckable,
  lawTitled,
  NAMED_AFTER_ACT,
  type Naming,
  type Title,
} from "./others/namings.ts";
export { type OutlineEntry, outlineOf } from "./outline.ts";
export { ageOf, originOf, pick } from "./references/follow.ts";
export { type Pin, pinsOf } from "./references/pins.ts";
export { type Hop, type Reference, targetsOf } from "./references/reference.ts";
export { restOfCutCitation } from "./references/wrapped.ts";
export { contentsEdits } from "./renumbering/contents.ts";
export { Mender } from "./renumbering/mend.ts";
export { labelWith, type Moves, recount, withNumbers } from "./renumbering/numbers.ts";
export { renumber, type UnsettledReference } from "./renumbering/renumber.ts";
export { BEFORE_QUOTED_WORDS, type Citation, citationsIn } from "./scan/citation.ts";
export {
  type Announcement,
  amendedTitleOf,
  breaksOff,
  endsInstruction,
  isInstruction,
  namesAPlace,
  opensAmendment,
} from "./scan/instruction.ts";
export { type Label, labelsOf, namesForm, otherAppendixLabels } from "./scan/label.ts";
export { lawNumbersIn } from "./scan/owner.ts";
export { Scan, scan } from "./scan/scan.ts";
export { runsIn, type Step } from "./scan/step.ts";
export { groupsNamed, type RowGroup, readName } from "./tables/names.ts";
export { labelsAfterNotes, type Note, type Notes, notesOpening, readNotes } from "./tables/notes.ts";
export type { Caption, Cell, Row, Table } from "./tables/table.ts";
export { tableOfRows, tablesIn } from "./tables/tables.ts";
export { bareTitleOf, kindOfLaw, nameIn, numberOf, titleLineOf, titleOf } from "./title.ts";
export { type Break, ProvisionList } from "./tree/list.ts";
export { GOES_ON } from "./tree/parser.ts";
export {
  Body,
  bodyOf,
  citedPathOf,
  enclosing,
  type Holder,
  isProvision,
  Provision,
  pathOf,
  wordsOf,
} from "./tree/provision.ts";
export { NARROWEST_PAGE, Scheme } from "./tree/scheme.ts";
export { columnEdges, type Setting, settingOf } from "./typesetting.ts";
