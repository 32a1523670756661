import "./shell/tokens.css";
import "./shell/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BASE_PATH } from "./address.ts";
import { engine } from "./engine/engine.ts";
import { App } from "./shell/App.tsx";
import { gameNamed } from "./shell/games.ts";
import { workOffline } from "./shell/offline.tsx";
import { followTheme } from "./shell/theme.ts";

followTheme();
workOffline();
// The engine is the slowest thing to arrive, so a game asks for it before its own page.
if (gameNamed(location.pathname.slice(BASE_PATH.length).replaceAll("/", ""))?.stage)
  engine.warmUp();

const root = document.getElementById("app");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
