// Holds each game's patching to the views that Python's own rules give.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { DECLARED } from "../engine/generated/registry.ts";

type View = Record<string, unknown>;
type Played = { first: View; steps: { patch: unknown; view: View }[] };

const PROJECT = resolve(import.meta.dirname, "../../..");
const SLOW_MACHINE_MS = 60_000;

let played: Record<string, Played[]>;

/** A game's module brings its components, whose files touch the browser as they are imported. */
function imitateBrowser(): void {
  const listens = { addEventListener() {} };
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", {
    ...listens,
    querySelector: () => null,
    fonts: { ...listens, ready: new Promise(() => {}) },
    createElement: () => ({ getContext() {} }),
  });
  vi.stubGlobal("location", new URL("https://example.org/"));
  vi.stubGlobal("matchMedia", () => ({ ...listens, matches: false }));
  vi.doMock("virtual:engine-manifest", () => ({ default: {} }));
}

/** A model's data, without its functions and without the `extras` that no view holds. */
function dataOf(model: View, extras: string[]): unknown {
  const kept = Object.entries(model).filter(([name]) => !extras.includes(name));
  const plain = (_: string, value: unknown) =>
    value instanceof Map || value instanceof Set || value instanceof Uint8Array
      ? [...value]
      : value;
  return JSON.parse(JSON.stringify(Object.fromEntries(kept), plain));
}

beforeAll(() => {
  const python = process.env.TILENOOK_PYTHON ?? "python3";
  const options = { cwd: PROJECT, encoding: "utf8", maxBuffer: Infinity } as const;
  played = JSON.parse(execFileSync(python, ["-m", "tests.kits.print_patches"], options));
  // Test files share their modules, so these must neither take nor leave any.
  vi.resetModules();
  imitateBrowser();
}, SLOW_MACHINE_MS);

afterAll(() => {
  vi.doUnmock("virtual:engine-manifest");
  vi.unstubAllGlobals();
  vi.resetModules();
});

test.for(Object.keys(DECLARED))(
  "%s: a model and its patch give the model of the next view",
  { timeout: SLOW_MACHINE_MS },
  async (name) => {
    const { GAMES } = await import("./registry.ts");
    const entry = GAMES.find((game) => game.name === name);
    if (!entry) throw new Error(`${name} is missing from app/registry.ts.`);
    const { modelling } = await entry.load();
    const games = played[name] ?? [];
    expect(games.flatMap(({ steps }) => steps)).not.toHaveLength(0);
    for (const { first, steps } of games) {
      let model = modelling.fromView(first);
      for (const { patch, view } of steps) {
        model = modelling.withPatch(model, patch);
        const fresh = modelling.fromView(view);
        // What only a patch can tell, such as how to animate it, is empty in a fresh model.
        const extras = Object.keys(model).filter((key) => !(key in view) && fresh[key] == null);
        expect(dataOf(model, extras)).toEqual(dataOf(fresh, extras));
      }
    }
  },
);
