import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { WorkspaceContext } from "./hooks.ts";
import { startWorkspace } from "./workspace/workspace.ts";
import "./styles/styles.css";

const workspace = startWorkspace();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <WorkspaceContext value={workspace}>
      <App />
    </WorkspaceContext>
  </StrictMode>,
);
