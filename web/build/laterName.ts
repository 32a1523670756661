import type { Plugin } from "vite";

const MODULE = "/games/mines/later.ts";
const MENTION = /(?<=["`]\.\/)later\.ts(?=["`])/g;

/** Tells games/mines/useLater.ts the name of the chunk that it fetches. */
export function laterName(): Plugin {
  return {
    name: "tilenook-later-name",
    renderChunk(code, _chunk, _options, { chunks }) {
      if (!code.match(MENTION)) return;
      const later = Object.values(chunks).find(({ moduleIds }) =>
        moduleIds.some((id) => id.endsWith(MODULE)),
      );
      if (!later) this.error(`No chunk holds ${MODULE}.`);
      return { code: code.replace(MENTION, later.fileName.replace(/.*\//, "")), map: null };
    },
  };
}
