import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { TARGETS } from "./build/browsers.ts";
import { cardArt } from "./build/cardArt.ts";
import { CATALOGUE, catalogues } from "./build/catalogues.ts";
import { compress } from "./build/compress.ts";
import { engine } from "./build/engine.ts";
import { icons } from "./build/icons.ts";
import { laterName } from "./build/laterName.ts";
import { LICENCES, licences } from "./build/licences.ts";
import { macros } from "./build/macros.ts";
import { preloads } from "./build/preloads.ts";
import { stepsBundle } from "./build/stepsBundle.ts";

// What every page needs comes as one file, and so does Minesweeper: one file compresses better
// than thirty small ones, and a slow line fetches it sooner.
const START = {
  name: "start",
  test: /src\/main\.tsx|play\/(GameLayout|Counter|Timer|bests|module)|ui\/(access\/gridKeys|language\/Trans)|lib\/base64|engine\/tools|storage\/useCollection|icons\/(bot|check|chevron-down|flag|lightbulb)\./,
};
// A group takes all that it imports, so what Minesweeper shares is named first. Otherwise other
// games would fetch the whole of Minesweeper for it.
const PLAY = {
  name: "play",
  test: /engine\/packing|ui\/page\/sound|play\/challenge|upgrades\/flags|icons\/(heart|chevron-(left|right))\./,
};
const MINES = { name: "mines", test: /games\/mines\/mines\.ts/ };
// What follows Minesweeper's first board. It may import only from the three groups above.
const LATER = { name: "later", test: /games\/mines\/later\.ts/ };
// The home page and its pictures come in one request, which a link to a game never makes.
const HOME = {
  name: "home",
  test: /app\/(Home\.tsx|home\.css|underWay\.ts)|Picture\.tsx/,
  includeDependenciesRecursively: false,
};

// Small things that many pages share would each be a request, and a name in the first script.
const PARTS = {
  name: "parts",
  test: /lucide-react|ui\/controls\/|ui\/page\/(Shape|useSize)|sharing\/(Share|files)\.|play\/(Help|StartDialog)|lib\/days|MinesPicture/,
  minShareCount: 2,
};
const DECKS = {
  name: "deck-store",
  test: /storage\/(decks\/decks|upgrades\/bests)\.|deck\/(learning|asDealt|progress\/(forecasts|use))/,
};

// The offline copy tells catalogues by their folder, and their language by what precedes the dot.
const chunkFileNames = ({ facadeModuleId }: { facadeModuleId?: string | null }) =>
  CATALOGUE.test(facadeModuleId ?? "")
    ? "assets/locales/[name].[hash].js"
    : "assets/[name]-[hash].js";

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins:
    mode === "test"
      ? [macros()]
      : [
          macros(),
          catalogues(),
          icons(),
          react(),
          engine(),
          cardArt(),
          licences(),
          laterName(),
          preloads(),
          compress(),
          stepsBundle(),
        ],
  // The router brings a copy of this hook for Reacts that lack it.
  resolve: { alias: { "use-sync-external-store/shim/index.js": "react" } },
  worker: { format: "es" },
  build: {
    outDir: "../src/tilenook/site/built",
    emptyOutDir: true,
    // The content security policy allows no data: address for fonts or scripts.
    assetsInlineLimit: 0,
    target: TARGETS,
    modulePreload: {
      // Those browsers preload modules by themselves.
      polyfill: false,
      // Each name is a cost to the first script, and a page's HTML preloads that page's files.
      resolveDependencies: (file, needed, { hostType }) =>
        hostType === "html" || /\/(mines|memory)-/.test(file) ? needed : [],
    },
    license: { fileName: LICENCES },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        codeSplitting: { groups: [START, PLAY, MINES, LATER, PARTS, DECKS, HOME] },
        chunkFileNames,
      },
    },
  },
}));
