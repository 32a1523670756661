import "./ui/page/tokens.css";
import "./ui/page/base.css";
import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { GAMES } from "./app/registry.ts";
import { workOffline } from "./engine/offline.ts";
import { registerGames } from "./play/registry.ts";
import { keepRetryingWrites } from "./storage/device.ts";
import { rescueFocus } from "./ui/access/focus.ts";
import { startLanguage } from "./ui/language/startLanguage.ts";
import { followTheme } from "./ui/page/theme.ts";

registerGames(GAMES);
followTheme();
keepRetryingWrites();
workOffline();

function draw(root: HTMLElement): void {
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

const root = document.getElementById("app");
if (root) void startLanguage().then(() => draw(root));
