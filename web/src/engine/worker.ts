// Carries JSON text between the page and tilenook.browser.Host.
import { loadPython } from "./loadPython.ts";
import { Snapshot } from "./snapshot.ts";
import type { EngineManifest, FromWorker, ToWorker } from "./workerMessages.ts";

type Host = {
  begin(job: number, request: string): void;
  step(job: number): string;
  cancel(job: number): void;
  add_archive(path: string): void;
};

const PROGRESS = '{"kind": "progress"';
// Compiling and starting Python is the rest of the bar.
const DOWNLOAD_SHARE = 0.85;

const TOOL = '{"kind":"tool"';
const READERS_LOST = JSON.stringify({
  kind: "refusal",
  code: "offline",
  message: "The file readers could not be fetched. Check the connection, and try again.",
});

let loadReaders: () => Promise<void>;
let readers: Promise<void> | undefined;
let host: Host | undefined;
const send = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) =>
  send({ kind: "failed", reason: error instanceof Error ? error.message : String(error) });

async function boot(root: string, manifest: EngineManifest, snapshot: Snapshot): Promise<void> {
  const memory = snapshot.read();
  const report = (done: number) => send({ kind: "loading", done: done * DOWNLOAD_SHARE });
  const python = await loadPython(root, manifest, report, memory);
  if (!(await memory)) {
    python.runPython("import tilenook.browser");
    snapshot.keep(python);
  }
  host = python.pyimport("tilenook.browser").Host();
  loadReaders = async () => {
    const response = await fetch(root + manifest.readers);
    if (!response.ok) throw new Error(response.statusText);
    python.FS.writeFile("/readers.zip", new Uint8Array(await response.arrayBuffer()));
    host?.add_archive("/readers.zip");
  };
  send({ kind: "ready" });
}

// A search resumes through a message: that lets clicks and cancels in, without a timer's 4 ms.
const resume = new MessageChannel();
resume.port1.onmessage = ({ data }: MessageEvent<number>) => step(data);

function begin(job: number, json: string): void {
  host?.begin(job, json);
  step(job);
}

function step(job: number): void {
  if (!host) return;
  try {
    const json = host.step(job);
    send({ kind: "reply", job, json });
    if (json.startsWith(PROGRESS)) resume.port2.postMessage(job);
  } catch (error) {
    console.error(error);
    fail("It stopped on an error of its own.");
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "boot") {
    const snapshot = new Snapshot(data.root, data.manifest);
    // Forgetting it lets Retry start afresh.
    boot(data.root, data.manifest, snapshot).catch((error) =>
      snapshot.forget().then(() => fail(error)),
    );
  } else if (data.kind === "cancel") {
    host?.cancel(data.job);
  } else if (data.json.startsWith(TOOL)) {
    readers ??= loadReaders();
    readers.then(
      () => begin(data.job, data.json),
      (error) => {
        console.warn(error);
        readers = undefined;
        send({ kind: "reply", job: data.job, json: READERS_LOST });
      },
    );
  } else {
    begin(data.job, data.json);
  }
};
