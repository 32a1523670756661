import { appendFile, cp, readFile, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { build, type Plugin } from "vite";
import { fontLicence, LICENCES } from "./licences.ts";

const WEB = resolve(import.meta.dirname, "..");
const CONFIG = "bundle.config.ts";
const PACKAGES = /^(@fontsource|@lingui|@vitejs|lucide-react$|react$|react-dom$|vite$|wouter$)/;

/** Writes what `tilenook legolize bundle` packs: the steps built alone, and their source. */
export function stepsBundle(): Plugin {
  return {
    name: "tilenook-steps-bundle",
    apply: "build",
    async writeBundle({ dir = "." }) {
      const outDir = resolve(dir, "bundle");
      const sources = [CONFIG, "build/browsers.ts", "build/macros.ts", "bundle/index.html"];
      const noteSources: Plugin = {
        name: "note-sources",
        transform(_, id) {
          const path = relative(WEB, id);
          if (path.startsWith("src")) sources.push(path);
        },
      };
      await build({
        configFile: join(WEB, CONFIG),
        logLevel: "error",
        plugins: [noteSources],
        build: { outDir },
      });
      await appendFile(join(outDir, LICENCES), `\n## The font\n\n${fontLicence()}`);
      for (const path of sources) await cp(join(WEB, path), join(outDir, "source", path));
      await writeFile(join(outDir, "source/package.json"), await sourcePackage());
    },
  };
}

async function sourcePackage(): Promise<string> {
  const ours = JSON.parse(await readFile(join(WEB, "package.json"), "utf8"));
  const all = Object.entries({ ...ours.dependencies, ...ours.devDependencies });
  const description = {
    name: "legolize",
    private: true,
    type: "module",
    scripts: { build: `vite build --config ${CONFIG}` },
    dependencies: Object.fromEntries(all.filter(([name]) => PACKAGES.test(name))),
  };
  return JSON.stringify(description, null, 2);
}
