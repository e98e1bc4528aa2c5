import { useEffect, useState } from "react";
import { type Key, Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { TITLE as FACTS } from "../../checks/facts/wording.ts";
import { isRuling } from "../../checks/profile.ts";
import { profile } from "../../editor/profile.ts";
import { remarks } from "../../editor/remarks.ts";
import { chosenFinding } from "../../editor/shown-findings.ts";
import { onDemand } from "../controls/on-demand.tsx";
import { useEditorState, useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import { Suggestions } from "./suggestions.tsx";

const Outline = onDemand(async () => (await import("./outline.tsx")).OutlineList);
const FactList = onDemand(async () => (await import("../facts/fact-list.tsx")).FactList);
const SentenceTree = onDemand(async () => (await import("./sentence-tree.tsx")).SentenceTree);
const EnglishPanel = onDemand(async () => (await import("../english/english-panel.tsx")).EnglishPanel);
const RemarkList = onDemand(async () => (await import("../word/remark-list.tsx")).RemarkList);

export function SidePanel() {
  const locale = useLocale();
  const messages = useMessages();
  const isJapanese = useEditorState((state) => state.field(profile)?.language === "ja");
  const hasFacts = useEditorState((state) => isRuling(state.field(profile)));
  const remarkCount = useEditorState((state) => state.field(remarks).length);
  const document = useObserved(useWorkspace().documents.current).id;
  const steppedTo = useEditorState((state) => state.field(chosenFinding.field));
  // A choice lasts for one document, so that the next opens on its suggestions.
  const [choice, setChoice] = useState<{ tab: Key; document: string }>();
  const offered: Record<Key, boolean> = {
    facts: hasFacts,
    sentence: true,
    outline: isJapanese,
    english: isJapanese,
    notes: remarkCount > 0,
  };
  const isOffered = choice?.document === document && offered[choice.tab];
  // Nobody should decide on a suggestion whose card is out of sight.
  useEffect(() => {
    if (steppedTo !== undefined) setChoice(undefined);
  }, [steppedTo]);
  return (
    <aside className="side-panel" aria-label={messages.sidePanel}>
      <Tabs
        className="tabs"
        selectedKey={isOffered ? choice.tab : "suggestions"}
        onSelectionChange={(tab) => setChoice({ tab, document })}
      >
        <TabList className="tab-list" aria-label={messages.sidePanel}>
          <Tab id="suggestions" className="tab">
            {messages.suggestions}
          </Tab>
          {hasFacts && (
            <Tab id="facts" className="tab">
              {FACTS[locale]}
            </Tab>
          )}
          <Tab id="sentence" className="tab">
            {messages.sentence}
          </Tab>
          {isJapanese && (
            <Tab id="outline" className="tab">
              {messages.outline}
            </Tab>
          )}
          {isJapanese && (
            <Tab id="english" className="tab">
              {messages.english.tab}
            </Tab>
          )}
          {remarkCount > 0 && (
            <Tab id="notes" className="tab">
              {messages.notes}
              <span className="count">{remarkCount.toLocaleString(locale)}</span>
            </Tab>
          )}
        </TabList>
        <TabPanel id="suggestions" className="tab-panel">
          <Suggestions />
        </TabPanel>
        <TabPanel id="facts" className="tab-panel">
          <FactList />
        </TabPanel>
        <TabPanel id="sentence" className="tab-panel scrolling">
          <SentenceTree />
        </TabPanel>
        <TabPanel id="outline" className="tab-panel">
          <Outline />
        </TabPanel>
        <TabPanel id="english" className="tab-panel english">
          <EnglishPanel />
        </TabPanel>
        <TabPanel id="notes" className="tab-panel scrolling">
          <RemarkList />
        </TabPanel>
      </Tabs>
    </aside>
  );
}
