// A game for tests: each move adds a word to a list, and the game is over at `setup.goal` words.
import { Store } from "../src/lib/store.ts";

export const toyRules = {
  modelling: { fromView: (words) => words, withPatch: (words, word) => [...words, word] },
  preview: () => [],
  isPrivate: (setup) => Boolean(setup.deck),
};

/** One session, as tilenook.referee.Referee keeps it. */
function toyReferee() {
  let record = null;
  const standing = () => ({
    due_at: null,
    over: record.entries.length >= record.setup.goal,
    started_at: record.entries[0]?.at ?? null,
  });
  const view = (extra = {}) => ({
    kind: "view",
    view: record.entries.map(({ fact }) => fact),
    level: `goal-${record.setup.goal}`,
    record: null,
    ...standing(),
    ...extra,
  });
  return (given) => {
    const request = structuredClone(given);
    if (request.kind === "start") {
      record = { rules: "toy/1", setup: request.setup, entries: [] };
      return view({ record: structuredClone(record) });
    }
    if (request.kind === "resume") {
      record = request.record;
      return view();
    }
    if (request.kind === "back") {
      record = { ...record, entries: record.entries.slice(0, -1) };
      return view({ record: structuredClone(record) });
    }
    if (!record) return { kind: "refusal", code: "no-game", message: "" };
    if (request.kind === "board") return { kind: "result", result: { ...record, entries: [] } };
    if (request.kind === "summary") {
      const time_ms = record.entries.at(-1).at - record.entries[0].at;
      return { kind: "result", result: { won: true, time_ms, assisted: false, figures: {} } };
    }
    if (standing().over) return { kind: "refusal", code: "game-over", message: "" };
    const entry = { seat: 0, id: request.id, at: request.now, fact: request.move };
    record.entries.push(entry);
    return { kind: "patch", patch: request.move, entry: { ...entry }, ...standing() };
  };
}

/** An engine that loads, answers and dies when it is told to. */
export class ToyEngine {
  status = new Store({ phase: "loading", done: 0 });
  referee = toyReferee();
  warmUp() {}

  becomeReady() {
    if (this.status.get().phase !== "ready") this.status.set({ phase: "ready" });
  }

  die() {
    this.referee = toyReferee();
    this.status.set({ phase: "loading", done: 0 });
  }

  restart() {
    this.die();
    this.becomeReady();
  }

  async ask(request) {
    const { referee } = this;
    const answer = referee(request);
    await Promise.resolve();
    return referee === this.referee
      ? answer
      : { kind: "refusal", code: "engine-lost", message: "" };
  }
}

/** What a server that keeps nothing answers. */
export function answerAfresh(record, request) {
  const referee = toyReferee();
  if (record) referee({ kind: "resume", record });
  return referee(request);
}
