import { afterEach, expect, test, vi } from "vitest";
import { Table } from "./table.ts";

afterEach(() => vi.useRealTimers());

/** A host whose game is a running total, and which starts when it is told to. */
function setUp({ dueAt = null, lose = false } = {}) {
  const { promise, resolve } = Promise.withResolvers();
  const requests = [];
  const transport = {
    isReady: false,
    ready: () => promise,
    async ask(request) {
      requests.push(request);
      if (request.setup < 0) return { kind: "refusal", code: "bad-setup", message: "No." };
      if (request.kind === "start") return { kind: "view", view: request.setup, due_at: null };
      if (lose) return { kind: "refusal", code: "host-lost", message: "Gone." };
      if (request.kind === "tick") return { kind: "patch", patch: 100, due_at: null };
      return { kind: "patch", patch: request.move, due_at: dueAt };
    },
  };
  const modelling = { fromView: (view) => view, withPatch: (total, patch) => total + patch };
  return { table: new Table("sum", modelling, transport), requests, wake: resolve };
}

test("early input waits, and each move is named from the answer before it", async () => {
  const { table, wake } = setUp();
  table.start(1, 1);
  const doubling = [1, 2, 3].map(() => table.play((total) => total));
  expect(table.model.get()).toBe(1);
  wake();
  await Promise.all(doubling);
  expect(table.model.get()).toBe(8);
});

test("a previewed game drops the input that was meant for the one before", async () => {
  const { table, requests, wake } = setUp();
  table.start(1, 1);
  table.play(() => 5);
  const second = table.start(2, 2);
  wake();
  await second;
  expect(requests).toEqual([{ kind: "start", game: "sum", setup: 2 }]);
});

test("a refused setup leaves the game", async () => {
  const { table, wake } = setUp();
  wake();
  await table.start(3);
  expect((await table.start(-1)).code).toBe("bad-setup");
  expect(table.model.get()).toBe(3);
});

test("a due move is asked for on time, unless a new game has begun", async () => {
  vi.useFakeTimers();
  const { table, wake } = setUp({ dueAt: 1000 });
  wake();
  await table.start(0);
  await table.play(() => 1);
  await vi.advanceTimersByTimeAsync(999);
  expect(table.model.get()).toBe(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(table.model.get()).toBe(101);
  await table.play(() => 1);
  await table.start(7);
  await vi.advanceTimersByTimeAsync(5000);
  expect(table.model.get()).toBe(7);
});

test("a lost host is given the setup again", async () => {
  const { table, requests, wake } = setUp({ lose: true });
  wake();
  await table.start(3);
  await table.play(() => 1);
  await vi.waitFor(() =>
    expect(requests.map(({ kind }) => kind)).toEqual(["start", "move", "start"]),
  );
});
