import type { Plugin, Rolldown } from "vite";

/** The module of each page that is not a game's, by the first part of its address. */
const PAGES = {
  "": "app/Home.tsx",
  analyse: "analyse/AnalysePage.tsx",
  class: "classes/ClassPage.tsx",
  classes: "classes/teacher/ClassesPage.tsx",
  decks: "decks/DecksPage.tsx",
  devices: "devices/DevicesPage.tsx",
  learn: "learn/LearnPage.tsx",
  legolize: "games/legolize/LegolizePage.tsx",
  replay: "records/replays/ReplayPage.tsx",
  room: "rooms/RoomPage.tsx",
  stats: "records/stats/StatsPage.tsx",
};
const GAME = /\/src\/games\/(\w+)\/\1\.ts$/;

const tagFor = (file: string) =>
  `<link ${file.endsWith(".css") ? 'rel="preload" as="style"' : 'rel="modulepreload"'} crossorigin href="./${file}">`;

/** Writes the tags with which each page's HTML asks for its code, before the app can. */
export function preloads(): Plugin {
  return {
    name: "tilenook-preloads",
    apply: "build",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const filesOf = (module: string) => {
          const chunk = chunks.find((one) => one.moduleIds.some((id) => id.endsWith(module)));
          if (!chunk) this.error(`No chunk holds ${module}.`);
          return withImports(chunk.fileName, bundle);
        };
        const games = chunks
          .flatMap((chunk) => chunk.moduleIds)
          .map((id) => id.match(GAME)?.[1])
          .flatMap((name) => (name ? [[name, `games/${name}/${name}.ts`] as const] : []));
        const inEveryPage = filesOf("/src/main.tsx");
        const tags = [...games, ...Object.entries(PAGES)].map(([page, module]) => {
          const own = [...filesOf(`/src/${module}`)].filter((file) => !inEveryPage.has(file));
          return [page, own.map(tagFor).join("")];
        });
        const source = JSON.stringify(Object.fromEntries(tags));
        this.emitFile({ type: "asset", fileName: "preloads.json", source });
      },
    },
  };
}

function withImports(first: string, bundle: Rolldown.OutputBundle): Set<string> {
  const files = new Set([first]);
  for (const name of files) {
    const chunk = bundle[name];
    if (chunk?.type !== "chunk") continue;
    for (const file of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])])
      files.add(file);
  }
  return files;
}
