import "./ui/tokens.css";
import "./ui/base.css";
import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { workOffline } from "./engine/offline.ts";
import { rescueFocus } from "./ui/focus.ts";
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
