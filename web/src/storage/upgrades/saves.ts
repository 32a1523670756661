// Version 1 of a save held English: its level was a label, and its figures were keyed by their
// names. This turns one into version 2. It describes the three games as they were then, so it never
// changes, and it needs no engine.
import { DAILY_LEVEL, type GameRecord, type Summary } from "../../engine/generated/core.ts";
import type { Setup as MemorySetup } from "../../engine/generated/memory.ts";
import type { Setup as MinesSetup } from "../../engine/generated/mines.ts";
import type { Setup as ReflowSetup } from "../../engine/generated/reflow.ts";
import type { Save } from "../games/save.ts";

type SaveOne = Omit<Save, "version" | "startedAt"> & { version: 1 };

const FIGURE_IDS: Record<string, string> = {
  "3BV": "bbbv",
  "3BV/s": "bbbv_per_s",
  Efficiency: "efficiency",
  Moves: "moves",
  Score: "score",
  "Over par": "over_par",
};

const PRESETS: Record<string, string> = {
  "9x9x10": "beginner",
  "16x16x40": "intermediate",
  "30x16x99": "expert",
};

function minesLevel(setup: MinesSetup): unknown[] {
  const size = `${setup.width}x${setup.height}x${setup.mines}`;
  const classic = setup.flag_limit === false && setup.win_by_flags === false;
  return [PRESETS[size] ?? size, setup.no_guess && "no-guess", classic && "classic"];
}

function memoryLevel(setup: MemorySetup, extra: unknown): unknown[] {
  const deckId = (extra as { round?: { deck: string } } | undefined)?.round?.deck ?? "shared";
  const players = (setup.players ?? [{ kind: "person" }])
    .map((player) => ("strength" in player ? player.strength : "person"))
    .sort()
    .join();
  return [
    setup.deck ? `deck:${deckId}` : (setup.theme ?? "animals"),
    setup.pairs,
    players !== "person" && `players:${players}`,
    setup.face_up && "face-up",
    setup.sided && "sided",
  ];
}

const reflowLevel = ({ ribbon, level = "easy" }: ReflowSetup) => [ribbon ? "own" : level];

function levelOf({ game, daily, extra }: SaveOne, setup: unknown): string {
  if (daily) return DAILY_LEVEL;
  const level = { mines: minesLevel, memory: memoryLevel, reflow: reflowLevel }[game];
  // A save whose record is damaged still opens, so that the rules can name the fault.
  return setup && level
    ? level(setup as never, extra)
        .filter(Boolean)
        .join("+")
    : "";
}

function startOf({ game }: SaveOne, { entries }: GameRecord): number | null {
  const first = entries.find((entry) => {
    const { kind } = Object(Object(entry?.fact).move ?? entry?.fact);
    return game === "mines" ? kind === "open" : kind !== undefined && kind !== "deal";
  });
  return first?.at ?? null;
}

function withFigureIds(summary: Summary): Summary {
  const figures = Object.entries(summary.figures).map(([name, value]) => [
    FIGURE_IDS[name] ?? name,
    value,
  ]);
  return { ...summary, figures: Object.fromEntries(figures) };
}

/** Gives a save of version 1 as version 2, and anything else as it is. */
export function upgradeSave(stored: unknown, record: GameRecord): unknown {
  const save = stored as SaveOne | null;
  if (save?.version !== 1) return stored;
  try {
    return {
      ...save,
      version: 2,
      level: levelOf(save, record.setup),
      startedAt: save.over ? null : startOf(save, record),
      ...(save.summary && { summary: withFigureIds(save.summary) }),
    };
  } catch {
    return stored;
  }
}
