import "./ui/tokens.css";
import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import { rescueFocus } from "./shell/focus.ts";
import { workOffline } from "./shell/offline.tsx";
import { followTheme } from "./ui/theme.ts";

followTheme();
workOffline();

const root = document.getElementById("app");
if (root) {
  rescueFocus(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
