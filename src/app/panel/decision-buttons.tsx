import { type Act, accept, canAccept, reject, rejectAllLike, turnRuleOff } from "../../editor/commands.ts";
import type { Finding } from "../../editor/findings.ts";
import { decideCurrent } from "../../editor/navigation.ts";
import { EDITOR_WORDING } from "../../editor/wording.ts";
import { ActionMenu } from "../controls/action-menu.tsx";
import { SHORTCUTS } from "../controls/shortcuts.ts";
import { useLocale, useMessages, useWorkspace } from "../hooks.ts";
import type { NoticeText } from "../workspace/notices.ts";

/** For the current finding. */
export function DecisionButtons({ finding }: { finding: Finding }) {
  const wording = EDITOR_WORDING[useLocale()];
  const messages = useMessages();
  const { editor, notices } = useWorkspace();
  const decide = (act: Act) => () => decideCurrent(act)(editor.view);
  const decideWidely = (act: Act, outcome: NoticeText) => () => {
    decide(act)();
    notices.tell(outcome, { canUndo: true });
  };
  const others = [
    {
      label: messages.rejectAllLike,
      run: decideWidely(rejectAllLike, ({ rejectedAllLike }) => rejectedAllLike),
    },
    { label: messages.turnRuleOff, run: decideWidely(turnRuleOff, ({ ruleTurnedOff }) => ruleTurnedOff) },
  ];
  return (
    <div className="decisions">
      {canAccept(finding) && (
        <button type="button" className="button primary" title={SHORTCUTS.accept} onClick={decide(accept)}>
          {wording.accept}
        </button>
      )}
      <button type="button" className="button" title={SHORTCUTS.reject} onClick={decide(reject)}>
        {wording.reject}
      </button>
      <ActionMenu label={messages.otherDecisions} isCompact groups={[others]} />
    </div>
  );
}
