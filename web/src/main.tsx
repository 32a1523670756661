import "./ui/page/tokens.css";
import "./ui/page/base.css";
import { StrictMode, startTransition } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { GAMES } from "./app/registry.ts";
import { workOffline } from "./engine/offline.ts";
import { reloadIfUpgraded } from "./engine/updates.ts";
import { BASE_PATH, HAS_ROOMS } from "./lib/address.ts";
import { pupil } from "./lib/whose.ts";
import { registerGames } from "./play/registry.ts";
import { keepRetryingWrites } from "./storage/device.ts";
import { rescueFocus } from "./ui/access/focus.ts";
import { startLanguage } from "./ui/language/startLanguage.ts";
import { followTheme } from "./ui/page/theme.ts";

registerGames(GAMES);
followTheme();
keepRetryingWrites();
workOffline();
addEventListener("vite:preloadError", reloadIfUpgraded);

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

// A browser that has lost its storage gets its decks and keys back before a page asks for one.
const synced =
  HAS_ROOMS && !pupil && import("./sync/arrival.ts").then((it) => it.startSync()).catch(() => {});
const route = location.pathname.slice(BASE_PATH.length) + location.search;
const awaited = [startLanguage(), /room|class|deck/.test(route) && synced];

const root = document.getElementById("app");
if (root) void Promise.all(awaited).then(() => draw(root));
