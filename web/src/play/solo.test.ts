import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { ToyBrowser } from "../../tests/toyBrowser.ts";
import { answerAfresh } from "../../tests/toyGame.ts";
import { isListedAsUnfinished, timePlayed } from "../storage/games/save.ts";
import { LONG_WAIT_MS } from "./solo.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function playing(browser = new ToyBrowser(), session = undefined) {
  const tab = browser.openTab({ session });
  tab.engine.becomeReady();
  await tab.solo.restore();
  await browser.settle();
  if (!tab.solo.hasGame) await tab.solo.start({ goal: 100 });
  const say = async (...words) => {
    for (const word of words) await tab.solo.play(() => word);
    await browser.settle();
  };
  const reload = () => {
    tab.closed = true;
    return playing(browser, tab.session);
  };
  return { ...tab, browser, say, reload };
}

test("one failed write loses nothing, even with no journal, and the notice lasts until the next", async () => {
  const { browser, device, say, reload } = await playing();
  Object.getPrototypeOf(browser.local).setItem = () => {
    throw new Error();
  };
  await say(1, 2);
  browser.setTrouble("full");
  await say(3);
  browser.setTrouble(null);
  expect(device.unsaved.cause.get()).toBe("full");
  await say(4, 5);
  expect(device.unsaved.cause.get()).toBe(null);
  expect((await reload()).solo.model.get()).toEqual([1, 2, 3, 4, 5]);
});

test("a game that was left unsaved is stored with a move of the next", async () => {
  const { browser, solo, store, device, say } = await playing();
  browser.setTrouble("full");
  await say(1);
  const { id } = solo.save.get();
  await solo.start({ goal: 100 });
  await browser.settle();
  browser.setTrouble(null);
  await say(2);
  expect([device.unsaved.cause.get(), Object.keys(browser.local)]).toEqual([null, []]);
  expect((await store.readRecord(id)).entries).toHaveLength(1);
});

test("a long game catches up in batches once there is room", async () => {
  const { browser, solo, device, say, reload } = await playing();
  await solo.start({ goal: 1000 });
  browser.setTrouble("full");
  await say(...Array(450).keys());
  browser.setTrouble(null);
  await device.unsaved.retry();
  expect(Object.keys(browser.local)).toEqual([]);
  expect((await reload()).solo.model.get()).toHaveLength(450);
});

test("recovering a note of the clock alone writes no move again", async () => {
  const { browser, solo, say, reload } = await playing();
  await say(1, 2, 3, 4, 5, 6);
  browser.setTrouble("full");
  solo.setPaused(true);
  await browser.settle();
  browser.setTrouble(null);
  const add = vi.spyOn(IDBObjectStore.prototype, "add");
  expect((await reload()).solo.save.get()?.paused).toBe(true);
  expect(add.mock.calls.filter(([part]) => part !== null)).toEqual([]);
});

test("a connection that has closed is opened again", async () => {
  const { browser, device, say } = await playing();
  await device.database.run(async (connection) => connection.close());
  await say(1);
  expect([device.unsaved.cause.get(), Object.keys(browser.local)]).toEqual([null, []]);
});

test("a paused game is still paused after a reload, with its clock", async () => {
  const { browser, solo, say, reload } = await playing();
  await say(1);
  browser.time += 2000;
  solo.setPaused(true);
  const after = (await reload()).solo;
  browser.time += 9000;
  expect([after.phase.get(), after.now()]).toEqual(["paused", 2000]);
});

test("a game that another tab has finished does not come back", async () => {
  const first = await playing();
  await first.solo.start({ goal: 2 });
  await first.say(1);
  await (await playing(first.browser)).say(2);
  expect((await first.reload()).solo.model.get()).toEqual([]);
  expect(first.browser.counted).toHaveLength(1);
});

test("a game whose page closed before its summary is not unfinished, and is counted later", async () => {
  const { browser, solo, engine, store, say, reload } = await playing();
  const ask = engine.ask.bind(engine);
  engine.ask = (request) => (request.kind === "summary" ? new Promise(() => {}) : ask(request));
  await solo.start({ goal: 2 });
  await say(1);
  expect((await store.all()).map(isListedAsUnfinished)).toEqual([true]);
  await say(2);
  expect([(await store.all()).map(isListedAsUnfinished), browser.counted]).toEqual([[false], []]);
  await reload();
  expect(browser.counted).toHaveLength(1);
});

test("a list of saves shows the game's own clock, which starts with the first move", async () => {
  const { browser, solo, store, say } = await playing();
  browser.time += 14_000;
  await say(1);
  browser.time += 2000;
  solo.saveClock();
  expect((await store.all()).map(timePlayed)).toEqual([2000]);
});

test("a listener, an intent or a patch that throws does not stop the game", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { solo, say } = await playing();
  const fail = () => {
    throw new Error();
  };
  solo.patches.subscribe(fail);
  solo.model.subscribe(fail);
  expect((await solo.play(fail)).code).toBe("internal-error");
  await say(1, 2);
  expect(solo.model.get()).toEqual([1, 2]);
});

test("the wait for the engine is not play time, and the click that waits is marked", async () => {
  const browser = new ToyBrowser();
  const { solo, engine, store } = browser.openTab();
  void solo.start({ goal: 2 });
  browser.time += 1000;
  const first = solo.play(() => 1, { place: "here" });
  browser.time += 12_000;
  expect(solo.waiting.get()).toEqual({ for: "engine", places: ["here"] });
  engine.becomeReady();
  await first;
  browser.time += 500;
  await solo.play(() => 2);
  await browser.settle();
  expect([solo.waiting.get(), (await store.all())[0].summary.time_ms]).toEqual([null, 500]);
});

/** A game whose server takes `line.ms` to answer. */
function onSlowLine(goal) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const [browser, line] = [new ToyBrowser(), { ms: 800 }];
  const standIn = (...given) =>
    new Promise((answer) => setTimeout(answer, line.ms, answerAfresh(...given)));
  const { solo } = browser.openTab({ standIn });
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 100) {
      browser.time += 100;
      await vi.advanceTimersByTimeAsync(100);
    }
  }
  void solo.start({ goal });
  return { solo, line, pass };
}

test("a slow server's waits are play time once the first move has shown", async () => {
  const { solo, pass } = onSlowLine(6);
  await pass(800);
  for (const word of [1, 2, 3, 4, 5, 6]) {
    void solo.play(() => word);
    await pass(1000);
    expect(solo.stalled.get()).toBe(false);
  }
  await pass(800);
  expect(solo.save.get().summary.time_ms).toBe(200 + 4 * 1000);
});

test("a long wait covers the board, and only then stops the clock", async () => {
  const { solo, line, pass } = onSlowLine(6);
  line.ms = 5000;
  void solo.play(() => 1);
  await pass(5700);
  expect([solo.model.get(), solo.stalled.get(), solo.now()]).toEqual([[], false, 0]);
  await pass(100);
  void solo.play(() => 2);
  await pass(4900);
  expect([solo.stalled.get(), solo.now()]).toEqual([true, LONG_WAIT_MS]);
  await pass(400);
  expect([solo.stalled.get(), solo.now()]).toEqual([false, LONG_WAIT_MS + 300]);
});

test("a deck is never sent to the server", async () => {
  const standIn = vi.fn(async (...given) => answerAfresh(...given));
  const browser = new ToyBrowser();
  const { solo, engine } = browser.openTab({ standIn });
  const started = solo.start({ goal: 2, deck: ["secret"] });
  engine.becomeReady();
  await started;
  engine.die();
  const played = solo.play(() => 1);
  await browser.settle();
  engine.becomeReady();
  await played;
  expect([solo.model.get(), standIn.mock.calls]).toEqual([[1], []]);
});

test("a request that kills the engine each time is refused, and the game goes on", async () => {
  const { solo, engine, say } = await playing();
  await say(1);
  const ask = engine.ask.bind(engine);
  engine.ask = (request) => {
    const answer = ask(request);
    if (request.move === "poison") engine.restart();
    return answer;
  };
  expect((await solo.play(() => "poison")).code).toBe("engine-lost");
  await say(2);
  expect(solo.model.get()).toEqual([1, 2]);
});

test("taking back twice at once takes back one move, and the game that ended counts once", async () => {
  const { browser, solo, say, reload } = await playing();
  await solo.start({ goal: 3 });
  await say(1, 2);
  await solo.play(() => 3);
  await Promise.all([solo.takeBack(), solo.takeBack()]);
  await browser.settle();
  expect((await reload()).solo.model.get()).toEqual([1, 2]);
  expect(browser.counted).toHaveLength(1);
});

const EVENTS = ["click", "click", "click", "answer", "answer", "later", "never", "ready", "die"];

test("the engine loads a game that the server began before the next move needs it", async () => {
  const browser = new ToyBrowser();
  const { solo, engine } = browser.openTab({ standIn: async (...given) => answerAfresh(...given) });
  await solo.start({ goal: 100 });
  engine.becomeReady();
  await browser.settle();
  const ask = vi.spyOn(engine, "ask");
  await solo.play(() => 1);
  expect([ask.mock.calls.map(([{ kind }]) => kind), solo.model.get()]).toEqual([["move"], [1]]);
});

test("the hand-over loses and doubles no move, whenever it comes", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...EVENTS), { size: "+1" }), async (events) => {
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      const browser = new ToyBrowser();
      const posts = [];
      const standIn = (...given) => {
        const answer = answerAfresh(...given);
        return new Promise((resolve) => posts.push((instead) => resolve(instead ?? answer)));
      };
      const { solo, engine, store } = browser.openTab({ standIn });
      void solo.start({ goal: 1000 });
      const clicks = [];
      let thinking = 0;
      for (const event of [...events, "ready"]) {
        if (event === "click") {
          const word = clicks.push(clicks.length) - 1;
          void solo.play(() => word);
        } else if (event === "ready") engine.becomeReady();
        else if (event === "die") engine.die();
        else posts.shift()?.(event === "answer" ? undefined : event);
        await vi.advanceTimersByTimeAsync(0);
        const isTimed = solo.model.get().length > 0 || !solo.waiting.get();
        if (isTimed && !solo.stalled.get()) thinking += 500;
        browser.time += 500;
        await vi.advanceTimersByTimeAsync(500);
        // A ready engine answers at once, whatever the server is doing.
        if (event === "ready") expect(solo.model.get()).toEqual(clicks);
      }
      for (const answerLate of posts) answerLate();
      await browser.settle();
      const { entries } = await store.readRecord(solo.save.get().id);
      expect([solo.model.get(), entries.map(({ fact }) => fact)]).toEqual([clicks, clicks]);
      expect(solo.now()).toBe(thinking);
    }),
    { seed: 1, numRuns: 150 },
  ));
