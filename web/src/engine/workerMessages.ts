/** Where the build put the engine, relative to the app's root. */
export type EngineManifest = {
  folder: string;
  archive: string;
  readers: string;
  bytes: number;
  lock: string;
};

/** A request travels as JSON text, since Python parses that faster than it converts objects. */
export type ToWorker =
  | { kind: "boot"; root: string; manifest: EngineManifest }
  | { kind: "request" | "tool"; job: number; json: string }
  | { kind: "cancel"; job: number };

export type FromWorker =
  | { kind: "loading"; done: number }
  /** The worker holds the Web Lock of this name for as long as it lives. */
  | { kind: "ready"; lock: string | null }
  | { kind: "failed"; reason: string }
  | { kind: "progress"; job: number; done: number }
  | { kind: "answer"; job: number; json: string }
  /** The archive that tools need could not be fetched. */
  | { kind: "no-tools"; job: number };
