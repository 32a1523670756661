import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { ART } from "../src/engine/generated/memory.ts";

const ID = "virtual:card-art";
const ICONS = "../node_modules/@iconify-json/fluent-emoji-flat/icons.json";

/** Bundles the pictures that Memory's themes name, and none of the other three thousand. */
export function cardArt(): Plugin {
  return {
    name: "tilenook-card-art",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const { icons } = JSON.parse(readFileSync(resolve(import.meta.dirname, ICONS), "utf8"));
      const drawings = ART.map((name) => {
        const { body, width = 32, height = 32 } = icons[name.replaceAll(" ", "-")];
        const box = `viewBox="0 0 ${width} ${height}"`;
        return [name, `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${body}</svg>`];
      });
      return `export default ${JSON.stringify(Object.fromEntries(drawings))};`;
    },
  };
}
