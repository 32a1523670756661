// Runs tools/pack_engine.py inside Pyodide. Usage: node pack.ts PROJECT_ROOT TARGET
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [root = "", target = ""] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", join(root, "src"));
try {
  pyodide.runPython(readFileSync(join(root, "tools/pack_engine.py"), "utf8"));
  pyodide.runPython('pack_engine("/source", "/python.zip")');
  writeFileSync(target, pyodide.FS.readFile("/python.zip"));
} catch (error) {
  // Left uncaught, Node would print the interpreter's one very long line of source too.
  console.error(String(error));
  process.exitCode = 1;
}
