import { appendFileSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { askPython, PYTHON_PACKAGES } from "./python.ts";

export const LICENCES = "licences.txt";

const MODULES = resolve(import.meta.dirname, "../node_modules");
const read = (path: string) => readFileSync(join(MODULES, path), "utf8");

export const fontLicence = () => read("@fontsource-variable/bricolage-grotesque/LICENSE");

function sections(): Record<string, string> {
  const { version } = JSON.parse(read("pyodide/package.json"));
  // Pyodide's package has no copy of Python's licence, so the Python that builds us lends its own.
  const python = askPython("license.MAXLINES = 10**6; print(license)");
  const packages = askPython(`import json
from importlib.metadata import files, packages_distributions
owners = packages_distributions()
print(json.dumps({
  owner: "\\n".join(file.read_text() for file in files(owner) if file.name.startswith("LICEN"))
  for name in ${JSON.stringify(PYTHON_PACKAGES)} for owner in owners[name]
}))`);
  // The pictures' package only names its licence, whose terms are word for word React's.
  const mit = read("react/LICENSE");
  return {
    ...JSON.parse(packages),
    "Bricolage Grotesque (OFL-1.1)": fontLicence(),
    "Fluent Emoji (MIT)": `Copyright (c) Microsoft Corporation.

${mit.slice(mit.indexOf("Permission"))}`,
    [`pyodide - ${version} (MPL-2.0)`]: `Source: https://github.com/pyodide/pyodide/tree/${version}
Licence: https://mozilla.org/MPL/2.0/`,
    "Python, inside Pyodide (PSF-2.0)": `Its standard library is cut to the modules in use, and compiled.

${python}`,
  };
}

/** Adds to Vite's list of licences what it cannot see: the font, the pictures and the engine. */
export function licences(): Plugin {
  return {
    name: "tilenook-licences",
    apply: "build",
    writeBundle({ dir = "." }) {
      for (const [title, text] of Object.entries(sections())) {
        appendFileSync(join(dir, LICENCES), `\n## ${title}\n\n${text.trim()}\n`);
      }
      // Pyodide's package has no notices for the C libraries that are linked into it.
      const linked = readFileSync(join(import.meta.dirname, "engine-licences.txt"), "utf8");
      appendFileSync(join(dir, LICENCES), `\n${linked}`);
    },
  };
}
