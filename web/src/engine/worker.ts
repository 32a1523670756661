// Carries JSON text between the page and tilenook.browser.Host.
import { loadPython } from "./loadPython.ts";
import type { EngineManifest, FromWorker, ToWorker } from "./workerMessages.ts";

type Host = {
  begin(job: number, request: string): void;
  step(job: number): string;
  cancel(job: number): void;
};

const PROGRESS = '{"kind": "progress"';
// Compiling and starting Python is the rest of the bar.
const DOWNLOAD_SHARE = 0.85;

let host: Host | undefined;
const send = (message: FromWorker) => postMessage(message);
const fail = (error: unknown) =>
  send({ kind: "failed", reason: error instanceof Error ? error.message : String(error) });

async function boot(root: string, manifest: EngineManifest): Promise<void> {
  const python = await loadPython(root, manifest, (done) =>
    send({ kind: "loading", done: done * DOWNLOAD_SHARE }),
  );
  host = python.pyimport("tilenook.browser").Host();
  send({ kind: "ready" });
}

// A search resumes through a message: that lets clicks and cancels in, without a timer's 4 ms.
const resume = new MessageChannel();
resume.port1.onmessage = ({ data }: MessageEvent<number>) => step(data);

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
    boot(data.root, data.manifest).catch(fail);
  } else if (data.kind === "cancel") {
    host?.cancel(data.job);
  } else {
    host?.begin(data.job, data.json);
    step(data.job);
  }
};
