// The server's side of sync, in memory, as src/tilenook/sync has it. It can fail, and be restored.
import { PROOF_HEADER } from "../src/engine/generated/sync.ts";

const json = (value, status = 200) => Response.json(value, { status });
const refusal = (code) => json({ code }, 400);
const sum = (changes) => changes.reduce((total, { body }) => total + body.length, 0);

const headOf = ({ changes }) => ({
  cursor: changes.at(-1)?.cursor ?? "",
  changes: changes.length,
  bytes: sum(changes),
});

export class ToyServer {
  copies = new Map();
  isDown = false;
  /** After this many requests, one is carried out but not answered. With `dies`, it then goes down. */
  failing = null;
  mostBytes = Infinity;
  isFull = false;
  changesOnAPage = 3;
  /** Each request's method and path, and how many bytes it brought. */
  requests = [];
  count = 0;

  /** What a browser that holds `jar.cookie` sends its requests through. */
  lineFor(jar) {
    return async (path, { method = "GET", headers = {}, body }) => {
      if (this.isDown) throw new TypeError("Failed to fetch");
      const [route, query] = path.split("?");
      const name = `${method} ${route}`;
      this.requests.push({ name, bytes: body?.length ?? 0 });
      const asked = typeof body === "string" ? JSON.parse(body) : body;
      if (route === "key/keep") jar.cookie = asked.value;
      const answer = route.startsWith("key/")
        ? json({ value: jar.cookie })
        : this.answer(name, headers[PROOF_HEADER], new URLSearchParams(query), asked);
      if (!this.failing || this.failing.after-- !== 0) return answer;
      this.isDown = this.failing.dies;
      throw new TypeError("Failed to fetch");
    };
  }

  answer(name, proof, query, asked) {
    if (name === "PUT copy" && !this.copies.has(proof)) {
      if (this.isFull) return refusal("server-full");
      this.copies.set(proof, { changes: [], pieces: new Map() });
    }
    const copy = this.copies.get(proof);
    if (!copy) return refusal("no-copy");
    if (copy.ended) return refusal(copy.ended);
    const first = query.has("first");
    if (name === "GET changes") return this.page(copy, query.get("after"), first);
    if (name === "POST changes") return this.append(copy, { body: asked, first });
    if (name === "POST compact") return this.compact(copy, asked);
    if (name === "POST pieces") {
      const digest = `${++this.count}`;
      copy.pieces.set(digest, { body: asked, first });
      return json({ digest });
    }
    if (name !== "DELETE copy") return json(headOf(copy));
    Object.assign(copy, { ended: asked.reason, changes: [] });
    return new Response(null, { status: 204 });
  }

  numbered(change) {
    return { ...change, number: ++this.count, cursor: `c${this.count}` };
  }

  append(copy, change) {
    if (this.isFull) return refusal("server-full");
    if (sum([...copy.changes, change]) > this.mostBytes) return refusal("copy-full");
    const previous = headOf(copy).cursor;
    copy.changes.push(this.numbered(change));
    return json({ previous, cursor: headOf(copy).cursor, head: headOf(copy) });
  }

  page(copy, after, onlyFirst) {
    const known = copy.changes.findIndex(({ cursor }) => cursor === after);
    const later = copy.changes.slice(known + 1).filter(({ first }) => first || !onlyFirst);
    const rows = later.slice(0, this.changesOnAPage);
    const head = headOf(copy);
    const page = {
      from_start: known < 0,
      changes: rows.map(({ number, body }) => ({ number, bytes: body.length })),
      cursor: rows.length < later.length ? rows.at(-1).cursor : head.cursor,
      head,
    };
    return new Response(new Blob([JSON.stringify(page), "\n", ...rows.map(({ body }) => body)]));
  }

  compact(copy, { up_to, pieces }) {
    const last = copy.changes.findIndex(({ cursor }) => cursor === up_to);
    if (last < 0 || !pieces.every((digest) => copy.pieces.has(digest))) return refusal("stale");
    const set = pieces.map((digest) => this.numbered(copy.pieces.get(digest)));
    set.at(-1).cursor = up_to;
    const changes = [...set, ...copy.changes.slice(last + 1)];
    if (sum(changes) > this.mostBytes) return refusal("copy-full");
    copy.changes = changes;
    return json(headOf(copy));
  }

  /** The names of the requests, and the bytes of the changes, that some work brings. */
  async during(work) {
    this.requests = [];
    await work();
    const changes = this.requests.filter(({ name }) => name === "POST changes");
    const sent = changes.reduce((total, { bytes }) => total + bytes, 0);
    return { names: this.requests.map(({ name }) => name), sent };
  }
}
