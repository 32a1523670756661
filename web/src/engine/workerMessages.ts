/** Where the build put the engine, relative to the app's root. */
export type EngineManifest = {
  folder: string;
  archive: string;
  /** The other archives, in the order in which they are needed. The coach's is the first. */
  later: string[];
  /** The size of the interpreter and the first archive, for the progress bar. */
  bytes: number;
  /** Pyodide's lock file as JSON, with no packages. */
  lock: string;
};

export type Boot = {
  kind: "boot";
  root: string;
  manifest: EngineManifest;
  /** Starts Pyodide as it is shipped, with no watching of its downloads. */
  stock: boolean;
  ios: boolean;
};

/** A request travels as JSON text, since Python parses that faster than it converts objects. */
export type ToWorker =
  | Boot
  /** The first archive, for a worker that was started early. It is null if the page failed. */
  | { kind: "archive"; bytes: ArrayBuffer | null }
  | { kind: "request"; job: number; json: string }
  | { kind: "cancel"; job: number };

export type FromWorker =
  | { kind: "loading"; done: number }
  /** The worker holds the Web Lock of this name for as long as it lives. */
  | { kind: "ready"; lock: string | null }
  | { kind: "failed"; reason: string }
  | { kind: "progress"; job: number; done: number }
  | { kind: "answer"; job: number; json: string }
  /** An archive that the job needs could not be fetched. */
  | { kind: "no-archive"; job: number };
