import { expect, test } from "vitest";
import { Store } from "../lib/store.ts";
import { HandOver } from "./handOver.ts";

test("a request is answered from its own game, however long that takes to replay", async () => {
  let held = "none";
  const engine = {
    status: new Store({ phase: "ready" }),
    async ask({ kind, record }) {
      if (kind !== "resume") return { kind: "result", result: held };
      await new Promise((done) => setTimeout(done));
      held = record.setup;
      return { kind: "view" };
    },
  };
  const referees = new HandOver("toy", { engine, standIn: null }, () => false);
  const [one, other] = ["one", "other"].map((setup) => ({ setup, entries: [] }));
  const asked = [one, one, other, one].map((record) => referees.ask(record, { kind: "board" }));
  const results = (await Promise.all(asked)).map(({ result }) => result);
  expect(results).toEqual(["one", "one", "other", "one"]);
});
