import { useState } from "react";
import { I18nProvider } from "react-aria-components";
import { type DialogName, Dialogs } from "./dialogs/dialogs.tsx";
import { ExportDialog } from "./export/export-dialog.tsx";
import { useLocale } from "./hooks.ts";
import { Banners } from "./page/banners.tsx";
import { EditorPane } from "./page/editor-pane.tsx";
import { Header } from "./page/header.tsx";
import { PrintedReport } from "./page/printed-report.tsx";
import { PrintedText } from "./page/printed-text.tsx";
import { ProfileBar } from "./page/profile-bar.tsx";
import { StatusBar } from "./page/status-bar.tsx";
import { Toast } from "./page/toast.tsx";
import { SidePanel } from "./panel/side-panel.tsx";
import { NoteDialog } from "./word/note-dialog.tsx";

export function App() {
  const [dialog, setDialog] = useState<DialogName>();
  return (
    <I18nProvider locale={useLocale()}>
      <div className="app">
        <Header openDialog={setDialog} />
        <main>
          <Banners />
          <ProfileBar />
          <EditorPane />
          <Toast />
        </main>
        <SidePanel />
        <StatusBar openDialog={setDialog} />
      </div>
      <PrintedText />
      <PrintedReport />
      <Dialogs open={dialog} onClose={() => setDialog(undefined)} />
      <ExportDialog />
      <NoteDialog />
    </I18nProvider>
  );
}
