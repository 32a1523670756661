// Holds the app to the oldest browsers, by MDN's tables. The build lowers syntax, but adds no API.
import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { OLDEST } from "./browsers.ts";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const WEB = resolve(import.meta.dirname, "..");

/** Features that are newer, and what happens without each. */
const TOLERATED = {
  "collections marginTop variants zip": "These are our own names.",
  "AbortSignal.timeout": "Chrome before 124 gives the error another name, which nothing reads.",
  "currentCSSZoom imageSmoothingQuality": "A page is taken as unzoomed; pictures scale less well.",
  "Intl.Segmenter Segmenter segment": "Long Chinese text on a card breaks between any characters.",
  round: "The Legolize wall is not centred.",
  "grid-template-rows:subgrid": "The rows of a list's readings do not line up.",
  "field-sizing field-sizing:content": "A long face scrolls inside its field.",
  "mask-composite mask-composite:intersect": "The build adds the prefixed form.",
  "content-visibility content-visibility:auto": "A long wall is slower to resize.",
  "align-content:safe text-wrap text-wrap:balance accent-color font-family:ui-monospace": "Looks.",
  "scrollbar-width scrollbar-width:none scrollbar-width:thin": "Scroll bars are the usual ones.",
  "overscroll-behavior overflow-anchor overflow-anchor:none vibrate page": "Small comforts go.",
  "forced-color-adjust forced-color-adjust:none": "Such a browser has no forced colours.",
};

const since = (support) =>
  [support].flat().filter((one) => !one.version_removed && !one.flags && !one.alternative_name);

function isTooNew(feature): boolean {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST).some(
    ([browser, oldest]) =>
      !since(feature.__compat.support[browser]).some(
        ({ version_added }) => Number.parseFloat(`${version_added}`.replace("≤", "")) <= oldest,
      ),
  );
}

/** Every feature under a heading of the tables, by its own name. */
function byName(heading, found = new Map()) {
  for (const [key, feature] of Object.entries(heading)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const OWNERS = { ...tables.api, ...tables.javascript.builtins };
const MEMBERS = byName(OWNERS);
const CSS_TYPES = byName(tables.css.types);
const onlyTooNew = (features) => features?.every(isTooNew);
/** Our own methods often share a name with some far corner of the platform. */
const isOurs = (name: string, script: string) =>
  RegExp(`(?<![.\\w])${name}( =|[(:,])`).test(script);
const found = (text: string, pattern: RegExp, test: (...groups: string[]) => boolean) =>
  [...text.matchAll(pattern)].filter((match) => test(...match.slice(1))).map((match) => match[1]);

const tooNewInScript = (script: string) => [
  ...found(script, /\.(\w+)/g, (name) => onlyTooNew(MEMBERS.get(name)) && !isOurs(name, script)),
  // The tables cannot tell whose `size` it is, so this one goes by our name for such objects.
  ...found(script, /(query\.size)/g, () => isTooNew(OWNERS.URLSearchParams.size)),
  ...found(script, /new (\w+)\(/g, (name) => isTooNew(OWNERS[name])),
  ...found(script, /\b(([A-Z]\w+)\.(\w+))/g, (_, owner, name) =>
    isTooNew(OWNERS[owner]?.[`${name}_static`] ?? OWNERS[owner]?.[name]),
  ),
];

const { properties, selectors } = tables.css;
const tooNewInStyle = (style: string) => [
  ...found(style, /[{;]([a-z][\w-]+):[^{};]*(?=[;}])/g, (name) => isTooNew(properties[name])),
  ...found(style, /[{;](([a-z][\w-]+):([\w-]+))/g, (_, name, value) =>
    isTooNew(properties[name]?.[value]),
  ),
  ...found(style, /([\w-]+)\(/g, (name) => onlyTooNew(CSS_TYPES.get(name))),
  ...found(style, /:([a-z][\w-]+)(?=[^{};]*\{)/g, (name) => isTooNew(selectors[name])),
  ...found(style, /@([\w-]+)/g, (name) => isTooNew(tables.css["at-rules"][name])),
];

const read = (pattern: string) =>
  globSync(pattern, { cwd: WEB, exclude: ["**/*.test.ts"] })
    .map((name) => readFileSync(resolve(WEB, name), "utf8"))
    .join("\n");

test("planted features are found", () => {
  const script = "a.checkVisibility(); AbortSignal.any([]); new URLPattern(); a.at(1)";
  expect(new Set(tooNewInScript(script))).toEqual(
    new Set(["checkVisibility", "AbortSignal.any", "URLPattern"]),
  );
  const style = "@starting-style{a:popover-open{color:light-dark(red,tan);anchor-name:--a}}";
  expect(tooNewInStyle(style).sort()).toEqual([
    "anchor-name",
    "light-dark",
    "popover-open",
    "starting-style",
  ]);
});

test("the app needs nothing that the oldest browsers lack", () => {
  const scripts = tooNewInScript(read("src/**/*.{ts,tsx}"));
  const styles = tooNewInStyle(read("../src/tilenook/site/built/{assets,bundle}/*.css"));
  expect([...new Set([...scripts, ...styles])].sort()).toEqual(
    Object.keys(TOLERATED).join(" ").split(" ").sort(),
  );
});
