import manifest from "virtual:engine-manifest";
import { HAS_ROOMS, ROOT_URL } from "../lib/address.ts";
import { parseAnswer } from "./answers.ts";
import type { StandIn } from "./handOver.ts";
import { reloadIfUpgraded } from "./updates.ts";

const LONGEST_WAIT_MS = 15_000;
const OTHER_BUILD = 409;
const ANSWER_KINDS = ["view", "patch", "result", "refusal"];

const askServer: StandIn = async (record, request, signal) => {
  if (!navigator.onLine) return "later";
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, LONGEST_WAIT_MS);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(`${ROOT_URL}play`, {
      method: "POST",
      body: JSON.stringify({ build: manifest.archive, record, request }),
      priority: "high",
      signal: giveUp.signal,
    });
    if (response.status === OTHER_BUILD) void reloadIfUpgraded();
    if (response.status !== 200)
      return response.status === 429 || response.status >= 500 ? "later" : "never";
    const answer = parseAnswer(await response.text());
    // A proxy or a captive portal may answer in the server's place.
    return ANSWER_KINDS.includes(answer.kind) ? answer : "later";
  } catch {
    return "later";
  } finally {
    clearTimeout(timer);
  }
};

/** The server, which runs the rules until the engine can. A static site has none. */
export const standIn = HAS_ROOMS ? askServer : null;
