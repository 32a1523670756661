import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(css|js|json|svg|txt|wasm)$/;

async function writeCopies(path: string): Promise<void> {
  const data = await readFile(path);
  // Brotli's best level would take half a minute over the interpreter.
  const params = { [constants.BROTLI_PARAM_QUALITY]: data.length > 1e6 ? 9 : 11 };
  await Promise.all([
    writeFile(`${path}.br`, await promisify(brotliCompress)(data, { params })),
    writeFile(`${path}.gz`, await promisify(gzip)(data, { level: 9 })),
  ]);
}

/** Leaves a .br and a .gz beside each built file, so that the server compresses nothing itself. */
export function compress(): Plugin {
  return {
    name: "tilenook-compress",
    apply: "build",
    async writeBundle({ dir = "." }) {
      const names = await readdir(dir, { recursive: true });
      const paths = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => join(dir, name));
      await Promise.all(paths.map(writeCopies));
    },
  };
}
