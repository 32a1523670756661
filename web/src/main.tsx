import "./ui/tokens.css";
import "./ui/base.css";
import { StrictMode, startTransition } from "react";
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
  // As a transition, the first page is drawn in slices and never holds the browser up.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
