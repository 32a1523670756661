import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Plugin, ViteDevServer } from "vite";
import type { EngineManifest } from "../src/engine/workerMessages.ts";
import { trimPyodide } from "./trimPyodide.ts";

const WEB = resolve(import.meta.dirname, "..");
const ROOT = resolve(WEB, "..");
const PYODIDE = join(WEB, "node_modules/pyodide");
const MANIFEST_ID = "virtual:engine-manifest";
const EARLY_START = "early-start";
const run = promisify(execFile);

type Engine = { manifest: EngineManifest; files: Map<string, Buffer> };

function hashed(...contents: Buffer[]): string {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);
}

async function buildEngine(): Promise<Engine> {
  const scratch = join(WEB, ".engine");
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch);
  await run(process.execPath, [join(WEB, "build/pack.ts"), ROOT, scratch]);
  const packed = (await readdir(scratch)).sort();
  const archives = await Promise.all(packed.map((name) => readFile(join(scratch, name))));
  const { loader, script, wasm } = trimPyodide({
    loader: await readFile(join(PYODIDE, "pyodide.mjs")),
    script: await readFile(join(PYODIDE, "pyodide.asm.mjs")),
    wasm: await readFile(join(PYODIDE, "pyodide.asm.wasm")),
  });
  // Hashed apart, so that a change to the rules leaves the interpreter in the browser's cache.
  const folder = `engine/${hashed(loader, script, wasm)}/`;
  // A stock nginx has no type for `.mjs`, and a browser will not run a module without one.
  const files = new Map([
    [`${folder}pyodide.js`, loader],
    [`${folder}pyodide.asm.js`, script],
    [`${folder}pyodide.asm.wasm`, wasm],
  ]);
  const [archive = "", ...later] = archives.map((data, place) => {
    // The stand-in knows a build by the first one's name, so that covers the coach too.
    const hash = hashed(...(place ? [data] : archives.slice(0, 2)));
    const name = `engine/${packed[place]?.replace(/^\d+-|\.zip$/g, "")}-${hash}.zip`;
    files.set(name, data);
    return name;
  });
  const size = (name: string) => files.get(name)?.length ?? 0;
  const lock = JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  const manifest = {
    folder,
    archive,
    later,
    bytes: size(archive) + size(`${folder}pyodide.asm.wasm`),
    lock: JSON.stringify({ info: lock.info, packages: {} }),
  };
  return { manifest, files };
}

/** Builds Python for the browser: Pyodide, and archives of our rules and what they import. */
export function engine(): Plugin {
  let built: Promise<Engine> | undefined;
  const current = () => (built ??= buildEngine());

  function reloadOnPythonEdits(server: ViteDevServer) {
    server.watcher.add(join(ROOT, "src/tilenook"));
    server.watcher.on("all", (event, path) => {
      if (event === "add" || !path.endsWith(".py")) return;
      // One build at a time, since they share the scratch folder.
      built = Promise.allSettled([built]).then(async () => {
        await run(join(ROOT, ".venv/bin/python"), ["-m", "tools.typescript_types"], { cwd: ROOT });
        return buildEngine();
      });
      built.then(
        () => {
          server.moduleGraph.invalidateAll();
          server.ws.send({ type: "full-reload" });
        },
        (error: Error) =>
          server.ws.send({ type: "error", err: { message: error.message, stack: "" } }),
      );
    });
  }

  return {
    name: "tilenook-engine",
    buildStart() {
      const id = join(WEB, "src/engine/earlyStart.ts");
      if (this.environment.mode === "build")
        this.emitFile({ type: "chunk", id, name: EARLY_START });
    },
    // Each importer gets its own copy, so that the early script needs no other file.
    resolveId: (id, importer = "") =>
      id === MANIFEST_ID ? `\0${id}:${basename(importer)}.js` : null,
    async load(id) {
      if (!id.startsWith(`\0${MANIFEST_ID}`)) return null;
      return `export default ${JSON.stringify((await current()).manifest)};`;
    },
    async generateBundle() {
      for (const [fileName, source] of (await current()).files) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
    // The development server gives one page to routes of every depth.
    transformIndexHtml: (html, { server }) =>
      server ? html.replace('href="./"', 'href="/"') : html,
    configureServer(server) {
      reloadOnPythonEdits(server);
      server.middlewares.use("/engine/", (request, response, next) => {
        current().then(({ files }) => {
          const name = `engine${request.url?.split("?")[0]}`;
          if (!files.has(name)) return next();
          if (name.endsWith(".js")) response.setHeader("Content-Type", "text/javascript");
          response.end(files.get(name));
        }, next);
      });
    },
  };
}
