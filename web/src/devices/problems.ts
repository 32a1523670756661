import { msg } from "@lingui/core/macro";
import { codeOf, type SyncError } from "../sync/status.ts";
import { say } from "../ui/language/language.ts";

const NO_COPY = msg`The server has no copy with that key. Check it, or get a new link from your other device.`;

const PROBLEMS = {
  unreachable: msg`The server cannot be reached.`,
  stale: msg`The server cannot be reached.`,
  "copy-full": msg`Your copy is full. Export a backup to be safe.`,
  "server-full": msg`The server has no more room for copies.`,
  "too-large": msg`Something is too large to send.`,
  storage: msg`This browser’s storage did not answer.`,
  "no-copy": NO_COPY,
  "switched-off": NO_COPY,
  "key-changed": NO_COPY,
  moved: NO_COPY,
} satisfies Record<SyncError["code"], unknown>;

export const problemText = (code: SyncError["code"]) => say(PROBLEMS[code]);

/** The same work, which fails with a sentence. */
export const inWords = <Result>(work: Promise<Result>): Promise<Result> =>
  work.catch((cause) => {
    throw new Error(problemText(codeOf(cause)), { cause });
  });
