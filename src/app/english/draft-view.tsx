import { type CSSProperties, Fragment } from "react";
import { tintOf } from "../../editor/bracket-tints.ts";
import type { English, EnglishDraft, Piece } from "../../english/draft.ts";
import type { Messages } from "../messages/en.ts";

interface Worded {
  readonly wording: Messages["english"];
}

/** The English, with the words that stayed in Japanese marked. */
function Marked({ english, untranslated, wording }: English & Worded) {
  return (
    <p lang="en">
      {untranslated.map(({ from, to }, i) => (
        <Fragment key={from}>
          {english.slice(untranslated[i - 1]?.to ?? 0, from)}
          <mark lang="ja" title={wording.unknown}>
            {english.slice(from, to)}
          </mark>
        </Fragment>
      ))}
      {english.slice(untranslated.at(-1)?.to ?? 0)}
    </p>
  );
}

function PieceRow({ piece, wording }: { piece: Piece } & Worded) {
  const { depth, source, doubts } = piece;
  const warnings = new Set(doubts.map(({ kind, source }) => wording.doubt(wording.doubtKinds[kind], source)));
  return (
    <li
      className={depth > 0 ? `piece inner ${tintOf(depth)}` : "piece"}
      style={{ "--depth": depth } as CSSProperties}
    >
      <p lang="ja">{source}</p>
      <div>
        <Marked {...piece} wording={wording} />
        {[...warnings].map((warning) => (
          <p key={warning} className="loss">
            {warning}
          </p>
        ))}
      </div>
    </li>
  );
}

/** One paragraph: its pieces beside their source, the pieces put together, and its legal terms. */
export function EnglishDraftView({ draft, wording }: { draft: EnglishDraft } & Worded) {
  return (
    <article className="draft">
      <ol>
        {draft.pieces.map((piece, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a draft never changes, and two pieces may be alike.
          <PieceRow key={i} piece={piece} wording={wording} />
        ))}
      </ol>
      {draft.pieces.some(({ depth }) => depth > 0) && (
        <div>
          <h2>{wording.joined}</h2>
          <Marked {...draft} wording={wording} />
        </div>
      )}
      {draft.terms.length > 0 && (
        <div>
          <h2>{wording.terms}</h2>
          <dl className="official-terms">
            {draft.terms.map(({ japanese, english }) => (
              <Fragment key={japanese}>
                <dt lang="ja">{japanese}</dt>
                <dd lang="en">{english.join("; ")}</dd>
              </Fragment>
            ))}
          </dl>
        </div>
      )}
    </article>
  );
}
