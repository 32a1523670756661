// Two tabs are played carelessly over a store that fails, and compared with what each has shown.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ToyBrowser } from "../../tests/toyBrowser.ts";
import { timePlayed } from "../storage/games/save.ts";
import { finishedGames } from "./bests.ts";

const GOAL = 5;

const startsWith = (line, start) => start.every((word, at) => line[at] === word);

class World {
  browser = new ToyBrowser();
  tabs = [];
  /** Every list of moves that a tab has shown. None may be lost. */
  shown = [];
  words = 0;
  shared = new Set();

  async open(at) {
    const tab = this.browser.openTab({ session: this.tabs[at]?.session });
    this.tabs[at] = tab;
    tab.engine.becomeReady();
    await tab.solo.restore();
    await this.browser.settle();
    return tab;
  }

  async openAndPlay(at) {
    const { solo } = await this.open(at);
    if (!solo.hasGame) await solo.start({ goal: GOAL });
  }

  async move(at) {
    const { solo } = this.tabs[at];
    const [before, phase] = [solo.model.get(), solo.phase.get()];
    const word = `word ${++this.words}`;
    await solo.play(() => word);
    const isTaken = phase === "ready" || phase === "playing";
    expect(solo.model.get()).toEqual(isTaken ? [...before, word] : before);
    this.shown.push(solo.model.get());
  }

  async reload(at) {
    const before = this.tabs[at];
    const [line, phase, time] = [
      before.solo.model.get(),
      before.solo.phase.get(),
      before.solo.now(),
    ];
    const other = this.tabs[1 - at]?.solo.model.get() ?? [];
    before.solo.setVisible(false);
    before.closed = true;
    // A page cannot open without reading, so whatever held the database lets go.
    if (this.browser.trouble !== "full") this.browser.setTrouble(null);
    // The new page takes on the other tab's unsaved game too, and may store its older pause.
    if (this.browser.trouble) this.shared.add(other[0]);
    const { solo } = await this.open(at);
    const restored = solo.model.get();
    const furthest = this.shown.filter((one) => startsWith(one, line));
    if (restored) expect(restored.length).toBeLessThan(GOAL);
    if (line.length > 0 && furthest.every((one) => one.length < GOAL))
      expect(startsWith(restored ?? [], line)).toBe(true);
    const wasAlone = line.length > 0 && line[0] !== other[0] && !this.shared.has(line[0]);
    if (wasAlone && phase !== "over")
      expect([restored, solo.phase.get(), solo.now()]).toEqual([line, phase, time]);
    if (!solo.hasGame) await solo.start({ goal: GOAL });
  }

  /** Notes the games that both tabs have had open, whose clock and pause either may have saved. */
  noteShared() {
    const [one, other] = this.tabs.map((tab) => tab.solo.model.get()[0]);
    if (one === other) this.shared.add(one);
  }

  async do([step, at]) {
    const { solo, engine } = this.tabs[at];
    if (step === "move") await this.move(at);
    else if (step === "reload") await this.reload(at);
    else if (step === "new game") await solo.start({ goal: GOAL });
    else if (step === "pause") solo.setPaused(solo.phase.get() !== "paused");
    else if (step === "think") this.browser.time += 700;
    else if (step === "settle") await this.browser.settle();
    else if (step === "kill engine") engine.restart();
    else this.browser.setTrouble(step === "mend" ? null : step);
    this.noteShared();
  }

  async checkAtTheEnd() {
    const { browser } = this;
    browser.setTrouble(null);
    await browser.settle();
    for (const { device } of this.tabs) {
      await device.unsaved.retry();
      expect(device.unsaved.cause.get()).toBe(null);
    }
    await browser.settle();
    const { store } = await this.open(2);
    expect(Object.keys(browser.local)).toEqual([]);
    const all = await store.all();
    const lines = [];
    for (const save of all) {
      const line = (await store.readRecord(save.id)).entries.map(({ fact }) => fact);
      expect([save.count, save.over, Boolean(save.summary)]).toEqual([
        line.length,
        line.length === GOAL,
        line.length === GOAL,
      ]);
      expect(timePlayed(save)).toBeLessThanOrEqual(browser.time);
      // Nothing is stored that no tab has shown, so no move is doubled or misplaced.
      if (line.length > 0) expect(this.shown).toContainEqual(line);
      lines.push(line);
    }
    for (const line of this.shown.filter((one) => one.length > 0))
      expect(lines.some((stored) => startsWith(stored, line))).toBe(true);
    const won = new Set(this.shown.filter((line) => line.length === GOAL).map(([first]) => first));
    expect(finishedGames(all).filter(({ summary }) => !summary.assisted)).toHaveLength(won.size);
  }
}

const STEPS = [
  ...Array(8).fill("move"),
  ...["reload", "reload", "reload", "settle", "settle", "think", "think", "pause", "new game"],
  ...["full", "blocked", "busy", "mend", "mend", "kill engine"],
];
const step = fc.tuple(fc.constantFrom(...STEPS), fc.constantFrom(0, 0, 1));

test("no move is lost or doubled, and each game is counted once", { timeout: 600_000 }, () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
      const world = new World();
      await world.openAndPlay(0);
      await world.openAndPlay(1);
      for (const one of steps) await world.do(one);
      await world.checkAtTheEnd();
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 300) },
  ),
);
