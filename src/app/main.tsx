import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { WorkspaceContext } from "./hooks.ts";
import { loadMessages } from "./messages/messages.ts";
import { startWorkspace } from "./workspace/workspace.ts";
import "./styles/styles.css";

const workspace = startWorkspace();

const render = () =>
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <WorkspaceContext value={workspace}>
        <App />
      </WorkspaceContext>
    </StrictMode>,
  );

// The editor is more use in English than not at all.
loadMessages(workspace.locale.value).then(render, render);
