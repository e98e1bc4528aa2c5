// biome-ignore-all lint/suspicious/noArrayIndexKey: a comparison never changes, and two of its lines may be alike.
import { Fragment, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import {
  COLUMN_HEADINGS,
  type ComparedCell,
  type ComparedText,
  type Comparison,
  columnsFrom,
  type Phrase,
  type Version,
} from "../../amendment/comparison.ts";
import { Select } from "../controls/select.tsx";
import { SaveWordButton } from "./save-button.tsx";
import { useWording } from "./wording.ts";

const Words = ({ phrases }: { phrases: readonly Phrase[] }) =>
  phrases.map(({ text, isChanged }, i) => (isChanged ? <u key={i}>{text}</u> : text));

export const RuledTableView = ({ rows }: { rows: readonly (readonly ComparedCell[])[] }) => (
  <table className="ruled">
    <tbody>
      {rows.map((cells, i) => (
        <tr key={i}>
          {cells.map(({ column, columnSpan, rowSpan, lines }) => (
            <td key={column} colSpan={columnSpan} rowSpan={rowSpan}>
              {lines.map((phrases, j) => (
                <div key={j}>
                  <Words phrases={phrases} />
                </div>
              ))}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

const Cell = ({ indent, phrases, rows }: ComparedText) => (
  <td>
    {rows ? (
      <RuledTableView rows={rows} />
    ) : (
      <p style={{ marginInlineStart: `${indent}em` }}>
        <Words phrases={phrases} />
      </p>
    )}
  </td>
);

function Table({ comparison, left }: { comparison: Comparison; left: Version }) {
  const columns = columnsFrom(left);
  return (
    <table className="comparison" lang="ja">
      <thead>
        <tr>
          {columns.map((version) => (
            <th key={version} scope="col">
              {COLUMN_HEADINGS[version]}
            </th>
          ))}
        </tr>
      </thead>
      {comparison.provisions.map(({ lines }, i) => (
        <tbody key={i}>
          {lines.map((line, j) => (
            <tr key={j}>
              {columns.map((version) => (
                <Cell key={version} {...line[version]} />
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/** The comparison tables of one or several laws, to read, print and save. */
export function ComparisonView({ comparisons }: { comparisons: readonly Comparison[] }) {
  const wording = useWording();
  const [left, setLeft] = useState<Version>("after");
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    if (!isPrinting) return;
    window.addEventListener("afterprint", () => setIsPrinting(false), { once: true });
    window.print();
  }, [isPrinting]);
  const orders = columnsFrom("after").map((version) => [version, COLUMN_HEADINGS[version]] as const);
  return (
    <section className="stack">
      <div className="amendment-tools">
        <h3>{wording.table}</h3>
        <Select<Version> label={wording.leftColumn} value={left} options={orders} onChange={setLeft} />
        <SaveWordButton
          label={wording.saveTable}
          suffix="comparison"
          write={(work) => work.writeComparison(comparisons, left)}
        />
        <button type="button" className="button" onClick={() => setIsPrinting(true)}>
          {wording.print}
        </button>
      </div>
      {comparisons.map((comparison, i) => (
        <Fragment key={i}>
          {comparisons.length > 1 && <h4 lang="ja">{comparison.title}</h4>}
          <Table comparison={comparison} left={left} />
        </Fragment>
      ))}
      {isPrinting &&
        createPortal(
          comparisons.map((comparison, i) => (
            <article key={i} className="printed-comparison" lang="ja">
              <h1>{comparison.title}　新旧対照表</h1>
              <Table comparison={comparison} left={left} />
            </article>
          )),
          document.body,
        )}
    </section>
  );
}
