// Runs tools/pack_engine.py inside Pyodide. Usage: node pack.ts PROJECT_ROOT TARGET_FOLDER
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";
import { askPython, PYTHON_PACKAGES } from "./python.ts";

const [root = "", target = ""] = process.argv.slice(2);
const pyodide = await loadPyodide({
  // The archives are smaller without debug ranges, and tracebacks still name their lines.
  env: { PYTHONPATH: "/stubs", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
  async fsInit(files) {
    files.mkdir("/stubs");
    const folder = join(import.meta.dirname, "stubs");
    files.mount(files.filesystems.NODEFS, { root: folder }, "/stubs");
  },
});
pyodide.mountNodeFS("/source", join(root, "src"));
pyodide.mountNodeFS("/target", target);
// Mounted one by one, so that none can import an optional dependency that the browser will lack.
const folders = askPython(`from importlib.util import find_spec
for name in ${JSON.stringify(PYTHON_PACKAGES)}: print(*find_spec(name).submodule_search_locations)`);
for (const folder of folders.split(/\r?\n/))
  pyodide.mountNodeFS(`/packages/${basename(folder)}`, folder);
try {
  pyodide.runPython(readFileSync(join(root, "tools/pack_engine.py"), "utf8"));
  pyodide.runPython('pack_engine("/source", "/target")');
} catch (error) {
  // Left uncaught, Node would print the interpreter's one very long line of source too.
  console.error(String(error));
  process.exitCode = 1;
}
