import type { Plugin } from "vite";

/** Takes only the shapes from Lucide. Its component has options that no page uses. */
export function icons(): Plugin {
  return {
    name: "tilenook-icons",
    apply: "build",
    transform: {
      filter: { id: /lucide-react\/dist\/esm\/icons\// },
      handler: (source) => ({
        code: source
          .replace("../createLucideIcon.mjs", "/src/ui/controls/createIcon.ts")
          .replace(/,\s*key: "\w+"/g, ""),
        map: null,
      }),
    },
  };
}
