// The server's routes. Each call rejects with a SyncError.
import type * as wire from "../engine/generated/sync.ts";
import { PROOF_HEADER } from "../engine/generated/sync.ts";
import { isEnding, SyncError } from "./status.ts";

/** Makes a request to a path below `sync/`. */
export type Send = (path: string, request: RequestInit) => Promise<Response>;

export type Sealed = Uint8Array<ArrayBuffer>;
export type Page = Omit<wire.Page, "changes"> & { changes: { number: number; sealed: Sealed }[] };

const NEWLINE = 10;
const KNOWN_REFUSALS = ["no-copy", "copy-full", "server-full", "too-large", "stale"];

const asJson = (bytes: Sealed) => JSON.parse(new TextDecoder().decode(bytes));

const withJson = (method: string, body: object): RequestInit => ({
  method,
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/** A proxy or a captive portal may answer in the server's place, so `read` may throw. */
async function ask<Answer>(
  sent: Promise<Response>,
  read: (body: Sealed) => Answer,
): Promise<Answer> {
  try {
    const response = await sent;
    const body = new Uint8Array(await response.arrayBuffer());
    if (response.ok) return read(body);
    const { code } = asJson(body);
    throw new SyncError(KNOWN_REFUSALS.includes(code) || isEnding(code) ? code : "unreachable");
  } catch (error) {
    throw error instanceof SyncError ? error : new SyncError("unreachable");
  }
}

function holding<Answer>(field: keyof Answer & string): (body: Sealed) => Answer {
  return (body) => {
    const answer = asJson(body);
    if (!(field in answer)) throw new TypeError("This is not the server's answer.");
    return answer;
  };
}

function readPage(body: Sealed): Page {
  let at = body.indexOf(NEWLINE) + 1;
  const page: wire.Page = asJson(body.subarray(0, at));
  const changes = page.changes.map(({ number, bytes }) => {
    at += bytes;
    return { number, sealed: body.subarray(at - bytes, at) };
  });
  if (at !== body.length) throw new RangeError("The page was cut short.");
  return { ...page, changes };
}

const readRemembered = holding<wire.Remembered>("value");
const readHead = holding<wire.Head>("cursor");

export const recallCookie = async (send: Send): Promise<string | null> =>
  (await ask(send("key/recall", withJson("POST", {})), readRemembered)).value;

export const keepCookie = (send: Send, value: string | null): Promise<unknown> =>
  ask(send("key/keep", withJson("POST", { value })), readRemembered);

const flag = (first: boolean) => (first ? "first=1" : "");

/** One copy on the server. A change that is `first` can be fetched ahead of the others. */
export class RemoteCopy {
  private readonly send: Send;

  constructor(send: Send, proof: string) {
    this.send = (path, request) =>
      send(path, { ...request, headers: { ...request.headers, [PROOF_HEADER]: proof } });
  }

  make(): Promise<wire.Head> {
    return ask(this.send("copy", { method: "PUT" }), readHead);
  }

  head(): Promise<wire.Head> {
    return ask(this.send("copy", {}), readHead);
  }

  end(reason: wire.Ending): Promise<void> {
    return ask(this.send("copy", withJson("DELETE", { reason })), (body) => {
      if (body.length) throw new TypeError("This is not the server's answer.");
    });
  }

  page(after: string, onlyFirst = false): Promise<Page> {
    const path = `changes?after=${encodeURIComponent(after)}&${flag(onlyFirst)}`;
    return ask(this.send(path, {}), readPage);
  }

  append(body: Sealed, first: boolean): Promise<wire.Appended> {
    const sent = this.send(`changes?${flag(first)}`, { method: "POST", body });
    return ask(sent, holding<wire.Appended>("previous"));
  }

  upload(body: Sealed, first: boolean): Promise<wire.Piece> {
    const sent = this.send(`pieces?${flag(first)}`, { method: "POST", body });
    return ask(sent, holding<wire.Piece>("digest"));
  }

  compact(compaction: wire.Compaction): Promise<wire.Head> {
    return ask(this.send("compact", withJson("POST", compaction)), readHead);
  }
}
