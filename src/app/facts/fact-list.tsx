import { useCallback } from "react";
import { TITLE } from "../../checks/facts/wording.ts";
import { pointAt, pointedAt } from "../../editor/pointing.ts";
import { profile } from "../../editor/profile.ts";
import type { Checker } from "../../worker/checker.ts";
import type { FactPlace, FactRow } from "../../worker/fact-sheet.ts";
import { VirtualList } from "../controls/virtual-list.tsx";
import { useAnswer, useEditorState, useLocale, useWorkspace } from "../hooks.ts";
import { WORDING } from "./wording.ts";

const ROW_HEIGHT = 76;

function Row({ row, language, hasReasons }: { row: FactRow; language: string; hasReasons: boolean }) {
  const wording = WORDING[useLocale()];
  const { editor } = useWorkspace();
  const current = useEditorState((state) => state.field(pointedAt.field)?.from);
  const { group, before, written, after, places } = row;
  // The focus stays in the list, so that the keyboard can go on to the next place.
  const show = (place: FactPlace) =>
    place.to <= editor.view.state.doc.length && editor.apply(() => pointAt(place));
  return (
    <div className="fact">
      <button type="button" className="list-row" lang={language} onClick={() => show(places[0])}>
        <b>{written}</b>
        <span className="context">
          {before}
          <mark>{written}</mark>
          {after}
        </span>
      </button>
      <p className="fact-places">
        {places.map((place) => (
          <button
            key={place.from}
            type="button"
            aria-current={place.from === current && "location"}
            onClick={() => show(place)}
          >
            {place.section === "reasons" ? place.name : wording[place.section]}
          </button>
        ))}
        {group === "order" && hasReasons && !places.some(isInReasons) && <i>{wording.onlyInOrder}</i>}
      </p>
    </div>
  );
}

const isInReasons = ({ section }: FactPlace) => section === "reasons";

/** Every amount, date and file mark of a ruling with its places, for reading them against each other. */
export function FactList() {
  const locale = useLocale();
  const wording = WORDING[locale];
  const language = useEditorState((state) => state.field(profile)?.language) ?? "ja";
  const rows = useAnswer(
    useCallback((checker: Checker) => checker.facts(language, locale), [language, locale]),
  );
  if (!rows) return null;
  if (rows === "failed" || rows.length === 0) {
    return <p className="panel-notice">{rows === "failed" ? wording.failed : wording.none}</p>;
  }
  const hasReasons = rows.some(({ places }) => places.some(isInReasons));
  return (
    <VirtualList label={TITLE[locale]} className="fact-list" items={rows} itemHeight={ROW_HEIGHT}>
      {(row, index) => (
        <>
          {row.group !== rows[index - 1]?.group && <h2>{wording.groups[row.group]}</h2>}
          <Row row={row} language={language} hasReasons={hasReasons} />
        </>
      )}
    </VirtualList>
  );
}
