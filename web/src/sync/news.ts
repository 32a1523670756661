import ReconnectingSocket from "partysocket/ws";
import type { News } from "../engine/generated/sync.ts";
import { ROOT_URL } from "../lib/address.ts";
import { proofOf } from "./sealing.ts";

/** Hears the copy's last cursor whenever that changes, for one key at a time. */
export class Listener {
  private key: string | undefined;
  private socket: ReconnectingSocket | undefined;

  constructor(private readonly onNews: (news: News) => void) {}

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  listenTo(key: string | undefined): void {
    if (key === this.key) return;
    this.socket?.close();
    [this.key, this.socket] = [key, undefined];
    if (!key) return;
    const socket = new ReconnectingSocket(`${ROOT_URL.replace(/^http/, "ws")}sync/news`, null, {
      minReconnectionDelay: 1000 * (1 + Math.random()),
      maxReconnectionDelay: 30_000 * (1 + Math.random()),
    });
    socket.onopen = () => socket.send(proofOf(key));
    socket.onmessage = ({ data }) => this.onNews(JSON.parse(data));
    this.socket = socket;
  }
}
