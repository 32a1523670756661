import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { transform } from "@lingui/native-tools";
import { type Plugin, parseSync, Visitor } from "vite";

const RUNTIME = {
  i18n: ["/src/ui/language/i18n.ts", "i18n"],
  Trans: ["/src/ui/language/Trans.tsx", "Trans"],
} as const;
/** Lingui writes this comment before each message that it has made from a macro. */
const MARK = "/*i18n*/ ";

/**
 * Expands Lingui's macros, and leaves each message's English compiled where it is used.
 * English therefore needs no catalogue and no parser, and a page carries only its own words.
 */
export function macros(): Plugin {
  return {
    name: "tilenook-macros",
    enforce: "pre",
    transform: {
      filter: {
        id: { include: /\.tsx?$/, exclude: /node_modules/ },
        code: /from "@lingui\/(core|react)\/macro"/,
      },
      async handler(source, path) {
        const macro = { descriptorFields: "message", runtimeModules: RUNTIME } as const;
        const { code, map } = await transform(source, path, { macro });
        return { code: withCompiledMessages(code, path), map };
      },
    },
  };
}

/** Drops each id, which `keyOf` replaces. No line moves, so the source map still holds. */
function withCompiledMessages(code: string, path: string): string {
  const edits: { start: number; end: number; text: string }[] = [];
  new Visitor({
    ObjectExpression({ start, properties }) {
      if (!code.endsWith(MARK, start)) return;
      for (const property of properties) {
        if (property.type !== "Property" || property.value.type !== "Literal") continue;
        const name = property.key.type === "Identifier" && property.key.name;
        if (name === "id")
          edits.push({ start: property.start, end: code.indexOf(",", property.end) + 1, text: "" });
        if (name !== "message") continue;
        const tokens = compileMessageOrThrow(String(property.value.value));
        edits.push({ ...property.value, text: JSON.stringify(tokens) });
      }
    },
  }).visit(parseSync(path, code).program);

  let compiled = code;
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start))
    compiled = compiled.slice(0, start) + text + compiled.slice(end);
  return compiled;
}
