import { parseSync, Visitor } from "vite";

const TEXT_PROPS =
  /^(aria-(label|description|valuetext)|alt|hint|label|message|placeholder|title)$/;
const hasWords = (text: string) => /[a-z]{2}/.test(text.replaceAll("tilenook", ""));

/**
 * Finds the plain mistakes that reading the source can show: words in JSX that bypass the
 * catalogue, and `t` outside a function, where it runs before the language is known.
 */
export function untranslated(path: string, source: string): string[] {
  const faults: string[] = [];
  const fault = (start: number, text: string) =>
    faults.push(`${path}:${source.slice(0, start).split("\n").length}: ${text}`);
  const checkText = (start: number, text: string) =>
    hasWords(text) && fault(start, `"${text.trim()}" bypasses the catalogue.`);

  let transEnd = 0;
  let functionEnd = 0;
  const enterFunction = ({ end }: { end: number }) => {
    functionEnd = Math.max(functionEnd, end);
  };
  new Visitor({
    ArrowFunctionExpression: enterFunction,
    FunctionDeclaration: enterFunction,
    FunctionExpression: enterFunction,
    TaggedTemplateExpression({ tag, start }) {
      if (tag.type === "Identifier" && tag.name === "t" && start >= functionEnd)
        fault(start, "Outside a function, use msg in place of t.");
    },
    JSXElement({ openingElement: { name }, end }) {
      if (name.type === "JSXIdentifier" && name.name === "Trans") transEnd = end;
    },
    JSXText({ start, value }) {
      if (start >= transEnd) checkText(start, value);
    },
    JSXAttribute({ start, name, value }) {
      if (value?.type === "Literal" && TEXT_PROPS.test(`${name.name}`))
        checkText(start, value.value);
    },
  }).visit(parseSync(path, source).program);
  return faults;
}
