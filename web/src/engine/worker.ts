// Carries requests and answers between the page and tilenook.browser.Referee.
import { loadPython, loadStockPython } from "./loadPython.ts";
import { avoidWasmGc } from "./wasmGc.ts";
import type { Boot, FromWorker, ToWorker } from "./workerMessages.ts";

type Referee = {
  begin(job: number, request: string): void;
  /** Gives the progress of a search, or the answer as JSON. */
  step(job: number): number | string;
  cancel(job: number): void;
  add_archive(path: string, expectsMore: boolean): void;
};

/** The share of the progress bar for downloads. The rest is for compiling and starting Python. */
const DOWNLOAD_SHARE = 0.85;
/** What tilenook.browser gives in place of a job's progress. */
const NEEDS_ARCHIVE = -1;

let addNextArchive: () => Promise<void>;
let referee: Referee | undefined;
const send = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) =>
  send({ kind: "failed", reason: error instanceof Error ? error.message : String(error) });

/** No event tells a page that its worker was killed, but a lock is then released. */
function holdLock(): Promise<string | null> {
  const name = `tilenook engine ${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const holdForEver = () => new Promise(() => resolve(name));
    navigator.locks.request(name, holdForEver).catch(() => resolve(null));
  });
}

async function fetchArchive(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

async function boot(order: Boot, archive?: Promise<ArrayBuffer | null>): Promise<void> {
  const { root, manifest } = order;
  if (order.ios) avoidWasmGc();
  const lock = holdLock();
  const report = (done: number) => send({ kind: "loading", done: done * DOWNLOAD_SHARE });
  // The coach arrives while Python starts, so a hint never needs the network after that.
  let coach: Promise<Uint8Array> | undefined;
  const fetchCoach = () => (coach ??= fetchArchive(root + manifest.later[0]));
  const onDownloaded = () => void fetchCoach().catch(() => {});
  const python = await (order.stock
    ? loadStockPython(order)
    : loadPython(order, report, onDownloaded, archive));
  referee = python.pyimport("tilenook.browser").Referee();
  let added = 0;
  const add = (bytes: Uint8Array) => {
    python.FS.writeFile(`/${added}.zip`, bytes);
    referee?.add_archive(`/${added}.zip`, added + 1 < manifest.later.length);
    added++;
  };
  add(await fetchCoach());
  // Jobs share a download. One that has failed is forgotten, so that the next job tries again.
  let adding: Promise<void> | undefined;
  addNextArchive = () =>
    (adding ??= fetchArchive(root + manifest.later[added])
      .then(add)
      .finally(() => (adding = undefined)));
  send({ kind: "ready", lock: await lock });
}

// A search resumes through a message: that lets clicks and cancels in, without a timer's 4 ms.
const resume = new MessageChannel();
resume.port1.onmessage = ({ data }: MessageEvent<number>) => step(data);

function step(job: number, request?: string): void {
  if (!referee) return;
  try {
    if (request !== undefined) referee.begin(job, request);
    const result = referee.step(job);
    if (typeof result === "string") {
      send({ kind: "answer", job, json: result });
    } else if (result === NEEDS_ARCHIVE) {
      void resumeWithNextArchive(job);
    } else {
      send({ kind: "progress", job, done: result });
      resume.port2.postMessage(job);
    }
  } catch (error) {
    // The referee answers its own bugs, so Python itself has died.
    console.error(error);
    fail(error);
  }
}

/** Holds a job back until the archive is in. Other jobs go on meanwhile. */
async function resumeWithNextArchive(job: number): Promise<void> {
  try {
    await addNextArchive();
  } catch (error) {
    console.warn(error);
    referee?.cancel(job);
    return send({ kind: "no-archive", job });
  }
  step(job);
}

let takeArchive: (bytes: ArrayBuffer | null) => void;
// earlyStart.ts gives its order as the worker's name.
if (self.name) boot(JSON.parse(self.name), new Promise((take) => (takeArchive = take))).catch(fail);

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  switch (data.kind) {
    case "boot":
      boot(data).catch(fail);
      break;
    case "archive":
      takeArchive(data.bytes);
      break;
    case "request":
      step(data.job, data.json);
      break;
    case "cancel":
      referee?.cancel(data.job);
  }
};
