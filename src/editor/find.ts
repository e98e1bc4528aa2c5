import { SearchQuery, search, setSearchQuery } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { fold } from "../text/folded.ts";

const inOneWidth = (text: string) => fold(text).text.toLowerCase();

/** CodeMirror takes characters apart, so it finds 1 in ①, カ in ガ and c in č, and Replace would write over the first. */
class WholeCharacterQuery extends SearchQuery {
  constructor(query: SearchQuery) {
    const isPlain = !query.regexp && !query.search.includes("\\");
    super({ ...query, test: (match) => !isPlain || inOneWidth(match) === inOneWidth(query.search) });
  }

  /** The panel rewrites its fields for a query that is not its own, which would end an input method's word. */
  override eq(other: SearchQuery): boolean {
    return super.eq(Object.assign(Object.create(other), { test: this.test }));
  }
}

export const findAndReplace: Extension = [
  search({ top: true }),
  EditorState.transactionFilter.of((transaction) => {
    const query = transaction.effects.findLast((effect) => effect.is(setSearchQuery))?.value;
    return query
      ? [transaction, { effects: setSearchQuery.of(new WholeCharacterQuery(query)) }]
      : transaction;
  }),
];
