import { Modal } from "../controls/modal.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { useMessages } from "../hooks.ts";

const DocumentList = onDemand(async () => (await import("./document-list.tsx")).DocumentList);
const OfflineUse = onDemand(async () => (await import("./offline-use.tsx")).OfflineUse);
const KeyList = onDemand(async () => (await import("./key-list.tsx")).KeyList);
const RejectionList = onDemand(async () => (await import("./rejection-list.tsx")).RejectionList);
const RelatedDocuments = onDemand(async () => (await import("./related-documents.tsx")).RelatedDocuments);
const RuleSwitches = onDemand(async () => (await import("./rule-switches.tsx")).RuleSwitches);
const HouseTerms = onDemand(async () => (await import("../house/house-terms.tsx")).HouseTermsDialog);
const Amendment = onDemand(async () => (await import("../amendment/amendment-dialog.tsx")).AmendmentDialog);
const Follow = onDemand(async () => (await import("../follow/follow-dialog.tsx")).FollowDialog);

/** By the key of the message that is their title. */
const DIALOGS = {
  documents: DocumentList,
  relatedDocuments: RelatedDocuments,
  amendment: Amendment,
  follow: Follow,
  rules: RuleSwitches,
  houseTerms: HouseTerms,
  rejected: RejectionList,
  offline: OfflineUse,
  keys: KeyList,
};

export type DialogName = keyof typeof DIALOGS;

export function Dialogs({ open, onClose }: { open: DialogName | undefined; onClose(): void }) {
  const messages = useMessages();
  if (!open) return null;
  const Body = DIALOGS[open];
  return (
    <Modal title={messages[open]} onClose={onClose}>
      <Body onClose={onClose} />
    </Modal>
  );
}
