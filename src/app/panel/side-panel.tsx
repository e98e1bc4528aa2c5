import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { openFindings } from "../../editor/shown-findings.ts";
import { useEditorState, useLocale, useMessages } from "../hooks.ts";
import { SentenceTree } from "./sentence-tree.tsx";
import { Suggestions } from "./suggestions.tsx";

export function SidePanel() {
  const locale = useLocale();
  const messages = useMessages();
  const count = useEditorState((state) => state.facet(openFindings).length);
  return (
    <aside className="side-panel" aria-label={messages.sidePanel}>
      <Tabs className="tabs">
        <TabList className="tab-list" aria-label={messages.sidePanel}>
          <Tab id="suggestions" className="tab">
            {messages.suggestions}
            {count > 0 && <span className="count">{count.toLocaleString(locale)}</span>}
          </Tab>
          <Tab id="sentence" className="tab">
            {messages.sentence}
          </Tab>
        </TabList>
        <TabPanel id="suggestions" className="tab-panel">
          <Suggestions />
        </TabPanel>
        <TabPanel id="sentence" className="tab-panel scrolling">
          <SentenceTree />
        </TabPanel>
      </Tabs>
    </aside>
  );
}
