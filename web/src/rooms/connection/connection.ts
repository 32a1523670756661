import {
  type Command,
  type FromRoom,
  type GamePatch,
  type GameView,
  type LobbyRequest,
  type Named,
  type PlayRequest,
  PROTOCOL,
  type Reply,
  type RoomView,
  type ShortCodeRequest,
} from "../../engine/generated/rooms.ts";
import { ROOT_URL } from "../../lib/address.ts";
import { newId } from "../../lib/ids.ts";
import { Signal, Store } from "../../lib/store.ts";
import { ownName, tokenFor } from "../../storage/seats.ts";
import { refusalText, say } from "../../ui/language/language.ts";

const PING_MS = 4000;
const MOST_SILENT_PINGS = 3;
const LONGEST_WAIT_MS = 4000;

/** Why the room has sent this page away for good. */
type Goodbye = { code: string; message: string };

export function withLocalName<Person extends Named>(person: Person): Person {
  return person.name_words ? { ...person, name: say(person.name_words) } : person;
}

/**
 * The connection to a room. It reconnects by itself, and sends again whatever went unanswered.
 * What is unanswered when it hangs up stays so, and the next page can send those moves again.
 * The messages and default names that it passes on are in the page's language.
 */
export class Connection {
  readonly room = new Store<RoomView | null>(null);
  readonly seat = new Store<number | null>(null);
  readonly online = new Store(false);
  readonly goodbye = new Store<Goodbye | null>(null);
  readonly cursors = new Store<Record<number, [number, number]>>({});
  readonly game = new Signal<GameView | GamePatch>();
  /** Error messages to show. An empty one clears the last. */
  readonly troubles = new Signal<string>();
  /** When the round's play begins, as a moment of `performance.now()`. */
  startsAt = 0;
  private socket: WebSocket | undefined;
  private readonly unanswered = new Map<string, { text: string; settle(reply: Reply): void }>();
  private failures = 0;
  private silentPings = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** It is read once, since another tab may hand this computer's seat to someone else. */
  readonly token: string;

  constructor(readonly code: string) {
    this.token = tokenFor(code);
  }

  /** Returns the function that hangs up. */
  open(): () => void {
    this.connect();
    // A dead socket can look open for minutes, so silence counts as a break.
    const pinging = setInterval(() => {
      if (++this.silentPings > MOST_SILENT_PINGS) this.reconnect();
      else if (this.silentPings > 1) this.send('{"kind": "ping"}');
    }, PING_MS);
    return () => {
      clearInterval(pinging);
      // Other components unmount in the same commit, and may still send, as the short code does.
      queueMicrotask(() => this.hangUp());
    };
  }

  request(kind: PlayRequest["kind"], body: unknown, round: number, id = newId()): Promise<Reply> {
    return this.expectReply({ kind, id, round, body });
  }

  /** Gives a request's result. A refusal is shown as a trouble. */
  async fetch<Result>(
    kind: PlayRequest["kind"],
    body?: unknown,
    round = this.room.get()?.round ?? 0,
  ): Promise<Result | undefined> {
    const { result, message } = await this.request(kind, body, round);
    if (message) this.troubles.emit(message);
    return result as Result | undefined;
  }

  /** Gives the six digits, if the room will show them. */
  async showCode(show: boolean): Promise<string | undefined> {
    return (await this.expectReply({ kind: "code", id: newId(), show })).result as
      | string
      | undefined;
  }

  /** A refusal is shown as a trouble. */
  async command(command: Command): Promise<void> {
    this.troubles.emit(
      (await this.expectReply({ kind: "command", id: newId(), command })).message ?? "",
    );
  }

  point(cell: [number, number]): void {
    this.send(JSON.stringify({ kind: "cursor", cell }));
  }

  private expectReply(request: LobbyRequest | PlayRequest | ShortCodeRequest): Promise<Reply> {
    const text = JSON.stringify(request);
    this.send(text);
    return new Promise((settle) => this.unanswered.set(request.id, { text, settle }));
  }

  private send(text: string): void {
    if (this.online.get()) this.socket?.send(text);
  }

  private connect(): void {
    const socket = new WebSocket(
      `${ROOT_URL.replace("http", "ws")}rooms/${encodeURIComponent(this.code)}`,
    );
    const hello = {
      kind: "hello",
      protocol: PROTOCOL,
      token: this.token,
      name: ownName.get(),
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.reconnect();
    this.socket = socket;
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.online.set(false);
    if (this.socket)
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** Coming back brings a whole view of the game. */
  reconnect(): void {
    this.hangUp();
    this.silentPings = 0;
    if (this.goodbye.get()) return;
    // The wait is partly random, so that a class does not come back all at once.
    const wait = Math.min(200 * 2 ** this.failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
  }

  private receive(message: FromRoom): void {
    this.silentPings = 0;
    switch (message.kind) {
      case "welcome":
        this.failures = 0;
        this.seat.set(message.seat);
        this.online.set(true);
        this.troubles.emit("");
        for (const { text } of this.unanswered.values()) this.send(text);
        break;
      case "room":
        this.startsAt = performance.now() + message.starts_at - message.now;
        this.room.set({
          ...message,
          members: message.members.map(withLocalName),
          ranking: message.ranking.map(withLocalName),
          totals: message.totals.map(withLocalName),
        });
        break;
      case "view":
      case "patch":
        this.game.emit(message);
        break;
      case "reply":
        this.settle(message);
        break;
      case "cursor":
        this.cursors.set({ ...this.cursors.get(), [message.seat]: message.cell });
        break;
      case "trouble":
        this.troubles.emit(refusalText(message));
        break;
      case "goodbye":
        this.goodbye.set({ code: message.code, message: refusalText(message) });
        this.hangUp();
    }
  }

  private settle(reply: Reply): void {
    const message = reply.message && refusalText({ ...reply, message: reply.message });
    this.unanswered.get(reply.id)?.settle(message ? { ...reply, message } : reply);
    this.unanswered.delete(reply.id);
    if (reply.code === "store-failed") this.troubles.emit(message ?? "");
  }
}
