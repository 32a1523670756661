import { expect, test } from "vitest";
import { ToyBrowser } from "../../../tests/toyBrowser.ts";
import { ranked, TIME, winsLike } from "../../play/bests.ts";
import { newSave } from "../../storage/games/save.ts";
import { GAME_RULES } from "../../storage/merge/games.ts";
import { Importer } from "./importer.ts";

const summaryOf = (time_ms) => ({ won: true, time_ms, assisted: false, figures: { bbbv: 2 } });
const recordOf = (time, date?) => ({ rules: "mines/1", setup: { time, date }, entries: [] });
const file = (name, time, date?) =>
  new File([JSON.stringify(recordOf(time, date))], name, { lastModified: 1e12 });

async function read(blob) {
  const record = JSON.parse(await blob.text());
  const { time, date } = record.setup;
  if (time < 0) throw new Error("Damaged.");
  return { id: `g${time}`, level: "expert", date, summary: summaryOf(time), record };
}

function open(browser = new ToyBrowser()) {
  const { store } = browser.openTab();
  const importer = new Importer(store, read);
  const add = (...files) => importer.add(files).then(importer.report.get);
  return { browser, store, importer, add };
}

test("no game counts twice: in a batch, after a reload, in two tabs or from a backup", async () => {
  const { browser, add } = open();
  expect(await add(file("a", 1), file("copy", 1), file("bad", -1), file("b", 2))).toEqual({
    ...{ state: "done", total: 4, added: 2, repeats: 1 },
    failures: [{ name: "bad", cause: "Damaged." }],
  });
  const [one, other] = [open(browser), open(browser)];
  const reports = await Promise.all([one.add(file("c", 3), file("z", 1)), other.add(file("c", 3))]);
  expect(reports[0].added + reports[1].added).toBe(1);
  const [save] = await one.store.all();
  const theirs = { save: { ...save, count: 1 }, record: recordOf(1, "another format") };
  const ours = { save, record: await one.store.readRecord(save.id) };
  expect(Object.keys(GAME_RULES.join({ 0: ours }, { 0: theirs }))).toHaveLength(1);
  expect(await open(browser).store.all()).toHaveLength(3);
});

test("a failed write is named and not counted, and the file can be given again", async () => {
  const { browser, store, add } = open();
  await store.all();
  browser.setTrouble("full");
  const { added, failures } = await add(file("a", 1));
  expect([added, failures]).toEqual([0, [{ name: "a", cause: expect.stringMatching(/full/) }]]);
  expect(await store.all()).toEqual([]);
  browser.setTrouble(null);
  expect(await add(file("a", 1))).toMatchObject({ added: 1, failures: [] });
});

test("later files join an import, and a cancel keeps exactly what it reports", async () => {
  const { store, importer, add } = open();
  const [, joined] = await Promise.all([add(file("a", 1)), add(file("b", 2))]);
  expect(joined).toMatchObject({ state: "done", total: 2, added: 2 });
  const many = Array.from({ length: 30 }, (_, at) => file("x", 10 + at));
  const stop = importer.report.subscribe(({ added }) => added === 3 && importer.cancel());
  const { state, added, failures } = await add(...many);
  stop();
  expect([state, failures, added < 6]).toEqual(["cancelled", [], true]);
  expect(await store.all()).toHaveLength(2 + added);
  expect(await add(...many)).toMatchObject({ state: "done", added: 30 - added, repeats: added });
});

test("imports stay apart from the games played here", async () => {
  const { store, add } = open();
  const record = recordOf(50);
  const own = { ...newSave(record), level: "expert", summary: summaryOf(50), touched: 1 };
  await store.create({ save: own, record }).flush();
  expect(await add(file("quicker", 1), file("own", 50))).toMatchObject({ added: 1, repeats: 1 });
  expect(ranked(winsLike(own, await store.all()), TIME).map(({ id }) => id)).toEqual([own.id]);
  expect((await store.lastPlayed("mines")).id).toBe(own.id);
});

test.each([
  ["2013-05-22T15:12:19", new Date(2013, 4, 22, 15, 12, 19).getTime()],
  [1.5e12, 1.5e12],
  ...[null, "2013-13-45T00:00:00", 5, 1e18].map((date) => [date, 1e12]),
])("a replay that states %s is dated %d", async (date, touched) => {
  const { store, add } = open();
  await add(file("a", 1, date));
  expect(await store.all()).toMatchObject([{ touched }]);
});
