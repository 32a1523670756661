// Three devices, each with two tabs, work over a server that fails in every way that it can.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as toy from "../../tests/syncedBrowser.ts";
import { ToyServer } from "../../tests/toyServer.ts";
import { DAY_STEP, MARKS } from "../engine/generated/revision.ts";

const UP_TO_DATE = expect.objectContaining({ phase: "up-to-date", skipped: [] });

class World {
  server = new ToyServer();
  browsers = [0, 1, 2].map(() => new toy.SyncedBrowser(this.server));
  tabs = this.browsers.map((browser) => [browser.openTab(), browser.openTab()]);
  /** All that a device held when it said that it was up to date. */
  kept = [];
  backup = { copies: new Map(), kept: [] };
  words = 0;

  async link() {
    const [[first], ...others] = this.tabs;
    await first.add(toy.deckItem("a"), toy.deckItem("b"));
    await this.round(first);
    for (const [tab] of others) {
      await tab.sync.linkTo(this.browsers[0].cookie);
      await this.round(tab);
    }
    // Their clocks are years apart.
    for (const [at, browser] of this.browsers.entries()) browser.time += (at - 1) * 1e11;
  }

  async round(tab, how = "round") {
    const held = await tab.items();
    if ((await tab[how]())?.phase === "up-to-date") this.kept.push(held);
  }

  async closeDuring(device, steps, how) {
    const [tab] = this.tabs[device];
    tab.stepsLeft = steps;
    await tab[how]();
    tab.stepsLeft = 0;
    this.tabs[device][0] = this.browsers[device].openTab();
  }

  async do([name, device, number]) {
    const { server } = this;
    const tab = this.tabs[device][number % 2];
    const word = `word${++this.words}`;
    const origin = number % 3 ? "a" : "b";
    const pick = (all) => all[number % all.length];
    const steps = {
      edit: () => tab.edit(origin, `${number % 2}`, toy.pairOf(word, "Hund")),
      review: () =>
        tab.add({ key: `reviews:${origin}`, parts: { 0: [this.words * DAY_STEP + MARKS.knew] } }),
      finish: () => tab.add(toy.gameItem(word)),
      // Two devices may take the same game different ways.
      play: () => tab.add(toy.gameItem("open", [..."abcde", ...`${device}`.repeat(number)], false)),
      set: () => tab.add(toy.settingItem("theme", word, this.browsers[device].time + this.words)),
      picture: () => tab.add(toy.pictureItem(word)),
      delete: async () => {
        const key = pick((await tab.collection.keys()).filter((one) => /^(deck|game)/.test(one)));
        if (key) await tab.collection.remove(key);
      },
      undelete: async () => {
        const deleted = pick(await tab.collection.deleted());
        if (deleted) await tab.collection.restore(deleted);
      },
      sync: () => this.round(tab),
      "all at once": () => Promise.all(this.tabs.flat().map((one) => this.round(one))),
      compact: () => this.round(tab, "compact"),
      "compact at once": () => Promise.all(this.tabs.map(([one]) => this.round(one, "compact"))),
      "close in a round": () => this.closeDuring(device, 2 * number, "round"),
      "close in a compaction": () => this.closeDuring(device, 5 * number, "compact"),
      wipe: () => {
        this.browsers[device].wipe();
        this.tabs[device] = [0, 1].map(() => this.browsers[device].openTab());
      },
      outage: () => Object.assign(server, { isDown: true }),
      fill: () => Object.assign(server, { isFull: true }),
      "lose an answer": () =>
        Object.assign(server, { failing: { after: number % 5, dies: false } }),
      kill: () => Object.assign(server, { failing: { after: number % 8, dies: true } }),
      mend: () => this.mend(),
      "back up": () => {
        this.backup = { copies: structuredClone(server.copies), kept: [...this.kept] };
      },
      restore: () => {
        server.copies = structuredClone(this.backup.copies);
        this.kept = [...this.backup.kept];
      },
    };
    await steps[name]();
  }

  mend() {
    Object.assign(this.server, { isDown: false, isFull: false, failing: null });
  }

  async checkAtTheEnd() {
    this.mend();
    const tabs = this.tabs.map(([tab]) => tab);
    const held = await Promise.all(tabs.map((tab) => tab.items()));
    const everyRound = async () => {
      for (const tab of tabs) expect(await tab.round()).toEqual(UP_TO_DATE);
    };
    await everyRound();
    await everyRound();
    const quiet = await this.server.during(everyRound);
    expect(quiet.sent).toBe(0);
    const newcomer = Object.assign(new toy.SyncedBrowser(this.server), {
      cookie: this.browsers[0].cookie,
    }).openTab();
    await newcomer.round();
    const all = await newcomer.items();
    for (const tab of tabs) expect(await tab.items()).toEqual(all);
    // Whatever is lost would be news to the merge.
    expect((await newcomer.add(...this.kept.flat(), ...held.flat())).changed).toEqual([]);
    expect(this.server.copies.size).toBe(1);
  }
}

const STEPS = [
  ...["edit", "edit", "edit", "review", "finish", "play", "set", "picture", "delete", "undelete"],
  ...["sync", "sync", "sync", "sync", "sync", "all at once", "compact", "compact at once"],
  ...["close in a round", "close in a compaction", "wipe", "wipe", "back up", "restore"],
  ...["outage", "fill", "lose an answer", "kill", "mend", "mend", "mend"],
];
const step = fc.tuple(fc.constantFrom(...STEPS), fc.nat(2), fc.nat(20));

test("three devices end equal, with all that any had or had kept", { timeout: 600_000 }, () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
      const world = new World();
      await world.link();
      for (const one of steps) await world.do(one);
      await world.checkAtTheEnd();
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 40) },
  ),
);
