import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const WEB = resolve(import.meta.dirname, "..");
const FORMS = {
  value: (path) => `import { a } from "${path}"; export const b = a;`,
  type: (path) => `import type { A } from "${path}"; export type B = A;`,
  dynamic: (path) => `export const b = () => <p onClick={() => import("${path}")} />;`,
};

// Each row is an import from one folder to another, and the rule that it breaks.
const IMPORTS = [
  ["app", "value", "games/one", null],
  ["learn", "value", "games/mines", null],
  ["deck", "type", "play", "imports-point-down"],
  ["games/one", "value", "games/one/board", null],
  ["storage", "value", "engine", null],
  ["ui", "type", "engine/generated", null],
  ["ui", "value", "engine/generated", "ui-takes-only-types"],
  ["ui", "type", "engine", "imports-point-down"],
  ["lib", "type", "engine/generated", "imports-point-down"],
  ["play", "dynamic", "records", "imports-point-down"],
  ["classes", "value", "rooms", null],
  ["decks", "type", "classes", "imports-point-down"],
  ["rooms", "type", "records", "features-apart"],
  ["rooms", "value", "games/memory", "features-know-no-game"],
  ["decks", "value", "games/memory", "features-know-no-game"],
  ["games/one", "dynamic", "games/two", "games-apart"],
  ["app", "value", "elsewhere", "unknown-layer"],
];

test("dependency-cruiser holds the layers, for imports of types and dynamic imports too", () => {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const expected = ["no-circle src/lib/first.ts"];
  write("src/lib/first.ts", FORMS.type("./second.ts"));
  write("src/lib/second.ts", FORMS.value("./first.ts"));
  IMPORTS.forEach(([from, form, to, rule], row) => {
    const path = `src/${from}/from${row}.tsx`;
    write(`src/${to}/target.ts`, "export const a = 1; export type A = 1;");
    write(path, FORMS[form](`${"../".repeat(from.split("/").length)}${to}/target.ts`));
    if (rule) expected.push(`${rule} ${path}`);
  });

  const program = join(WEB, "node_modules/.bin/depcruise");
  const options = ["--config", join(WEB, ".dependency-cruiser.js"), "--output-type", "json"];
  const { stdout } = spawnSync(process.execPath, [program, "src", ...options], { cwd: root });
  const found = JSON.parse(stdout).summary.violations.map((one) => `${one.rule.name} ${one.from}`);
  expect(found.sort()).toEqual(expected.sort());
}, 60_000);
