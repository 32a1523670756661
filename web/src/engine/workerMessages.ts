/** Where the build put the engine, relative to the app's root. */
export type EngineManifest = {
  folder: string;
  archive: string;
  readers: string;
  bytes: number;
  lock: string;
};

export type ToWorker =
  | { kind: "boot"; root: string; manifest: EngineManifest }
  | { kind: "request"; job: number; json: string }
  | { kind: "cancel"; job: number };

export type FromWorker =
  | { kind: "loading"; done: number }
  | { kind: "ready" }
  | { kind: "failed"; reason: string }
  | { kind: "reply"; job: number; json: string };
