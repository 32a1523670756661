// A backup is a set of items with lasting ids, in sections. It is written and read a piece at a
// time, since the whole may be larger than a string can be. Version 3 added `pictures` and `seats`.
import { t } from "@lingui/core/macro";

const FORMAT = "tilenook-backup";
const VERSION = 3;
const SECTIONS = ["pictures", "decks", "settings", "seats", "games", "aside"] as const;
const PIECE_BYTES = 1_000_000;
/** The parser drops a U+FEFF that begins a run of non-ASCII text, so it is given one to spare. */
const LEADING_MARK = /(^|[ -\x7f])\ufeff/g;

export type Section = (typeof SECTIONS)[number];

/** The `key` is a picture's or a seat's name, or else the entry's place in its section. */
export type Entry = { section: Section; key: string | number; value: unknown };

/** Each of a section's pieces is JSON for one or more of its entries. */
export function backupFile(sections: Record<Section, BlobPart[]>): Blob {
  const body = SECTIONS.flatMap((section) => {
    const [open, close] = section === "pictures" || section === "seats" ? ["{", "}"] : ["[", "]"];
    const pieces = sections[section].flatMap((piece) => [",", piece]).slice(1);
    return [`,"${section}":${open}`, ...pieces, close];
  });
  return new Blob([`{"format":"${FORMAT}","version":${VERSION}`, ...body, "}"]);
}

/**
 * Hands over a file's entries in batches, with the share of it that has been read. Says whether the
 * file was whole. Rejects if it is no backup that we can read.
 */
export async function readBackup(
  file: Blob,
  take: (entries: Entry[], share: number) => Promise<void>,
): Promise<boolean> {
  const { JSONParser } = await import("@streamparser/json");
  const paths = ["$.format", "$.version", ...SECTIONS.map((section) => `$.${section}.*`)];
  const parser = new JSONParser({ paths, keepStack: false });
  const decoder = new TextDecoder();
  const head: Record<string, unknown> = {};
  const entries: Entry[] = [];
  let isWhole = true;
  let taking: Promise<void> | undefined;
  parser.onValue = ({ key = "", value, stack }) => {
    const section = stack[1]?.key as Section | undefined;
    if (section) entries.push({ section, key, value });
    else head[key] = value;
  };
  parser.onError = () => {
    isWhole = false;
  };
  for (let at = 0; isWhole && (at === 0 || at < file.size); at += PIECE_BYTES) {
    const bytes = await file.slice(at, at + PIECE_BYTES).arrayBuffer();
    parser.write(decoder.decode(bytes, { stream: true }).replace(LEADING_MARK, "$&\ufeff"));
    if (head.format !== FORMAT || !(Number(head.version) >= 1))
      throw new Error(t`This is not a tilenook backup.`);
    if (Number(head.version) > VERSION)
      throw new Error(t`This backup comes from a newer version of tilenook.`);
    // Each piece is parsed while the one before it is being stored.
    await taking;
    taking = take(entries.splice(0), Math.min(1, (at + PIECE_BYTES) / file.size));
    // A failure is met at the next `await`.
    taking.catch(() => {});
  }
  await taking;
  return isWhole && parser.isEnded;
}
