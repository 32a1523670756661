import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { TARGETS } from "./build/browsers.ts";
import { macros } from "./build/macros.ts";

/** The Legolize steps as one classic script, since module scripts do not run from a file. */
export default defineConfig({
  base: "./",
  publicDir: "bundle",
  plugins: [macros(), react()],
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    target: TARGETS,
    license: { fileName: "licences.txt" },
    lib: {
      entry: "src/games/legolize/standalone.tsx",
      name: "legolize",
      formats: ["iife"],
      fileName: () => "steps.js",
      cssFileName: "steps",
    },
  },
});
