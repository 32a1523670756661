import ReconnectingSocket from "partysocket/ws";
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
const USUAL_PATIENCE_MS = 12_000;
const LONGEST_PATIENCE_MS = 200_000;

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
  private socket: ReconnectingSocket | undefined;
  private readonly unanswered = new Map<string, { text: string; settle(reply: Reply): void }>();
  private silentMs = 0;
  private patienceMs = USUAL_PATIENCE_MS;

  /** It is read once, since another tab may hand this computer's seat to someone else. */
  readonly token: string;

  constructor(readonly code: string) {
    this.token = tokenFor(code);
  }

  /** Returns the function that hangs up. */
  open(): () => void {
    const address = `${ROOT_URL.replace("http", "ws")}rooms/${encodeURIComponent(this.code)}`;
    // The waits are partly random, so that a class does not come back all at once.
    const socket = new ReconnectingSocket(address, null, {
      minReconnectionDelay: 100 * (1 + Math.random()),
      maxReconnectionDelay: 2000 * (1 + Math.random()),
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: USUAL_PATIENCE_MS,
    });
    const hello = { kind: "hello", protocol: PROTOCOL, token: this.token, name: ownName.get() };
    socket.onopen = () => {
      this.silentMs = 0;
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.online.set(false);
    this.socket = socket;
    const pinging = setInterval(() => this.checkLine(), PING_MS);
    return () => {
      clearInterval(pinging);
      // Other components unmount in the same commit, and may still send, as the short code does.
      queueMicrotask(() => socket.close());
    };
  }

  /** Coming back brings a whole view of the game. */
  reconnect(): void {
    if (this.socket?.readyState === ReconnectingSocket.OPEN) this.socket.reconnect();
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

  /**
   * A dead socket can look open for minutes, so silence counts as a break. But a large message on a
   * slow line is silent too, until all of it has come. So the next socket is given longer.
   */
  private checkLine(): void {
    this.silentMs += PING_MS;
    if (this.silentMs > this.patienceMs) {
      if (this.online.get()) this.patienceMs = Math.min(4 * this.patienceMs, LONGEST_PATIENCE_MS);
      this.reconnect();
    } else if (this.silentMs > PING_MS || this.patienceMs > USUAL_PATIENCE_MS)
      this.send('{"kind": "ping"}');
  }

  private receive(message: FromRoom): void {
    this.silentMs = 0;
    switch (message.kind) {
      case "ping":
        // It came after all that the room had to send, so nothing large is on its way.
        if (this.unanswered.size === 0) this.patienceMs = USUAL_PATIENCE_MS;
        break;
      case "welcome":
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
        this.socket?.close();
    }
  }

  private settle(reply: Reply): void {
    const message = reply.message && refusalText({ ...reply, message: reply.message });
    this.unanswered.get(reply.id)?.settle(message ? { ...reply, message } : reply);
    this.unanswered.delete(reply.id);
    if (reply.code === "store-failed") this.troubles.emit(message ?? "");
  }
}
