// The page's one import, which goes on while the player looks at other pages.
import { navigate } from "wouter/use-browser-location";
import { MOST_FILE_BYTES } from "../../engine/generated/core.ts";
import { callTool } from "../../engine/tools.ts";
import { BASE_PATH } from "../../lib/address.ts";
import { fromBase64 } from "../../lib/base64.ts";
import { FILE_READERS } from "../../play/declarations.ts";
import { saves } from "../../storage/games/saves.ts";
import { asBase64, checkSize } from "../../ui/sharing/files.ts";
import { Importer } from "./importer.ts";

export const importer = new Importer(saves, async (file, signal) => {
  checkSize(file, MOST_FILE_BYTES);
  return callTool("read-finished-replay", await asBase64(file), signal);
});

addEventListener("beforeunload", (event) => {
  if (importer.report.get()?.state === "running") event.preventDefault();
});

/** A set of replays is taken apart. If it cannot be, the import names the fault. */
async function replaysIn(file: File): Promise<File[]> {
  const isSet = FILE_READERS.some(({ set_ending }) => file.name.toLowerCase().endsWith(set_ending));
  if (!isSet || file.size > MOST_FILE_BYTES) return [file];
  const parts = await asBase64(file)
    .then((data) => callTool("split-replays", data))
    .catch(() => []);
  if (parts.length === 0) return [file];
  const { name, lastModified } = file;
  return parts.map(
    (part, at) => new File([fromBase64(part)], `${name} #${at + 1}`, { lastModified }),
  );
}

/** Starts an import, and goes to the statistics, which show its progress. */
export function importReplays(files: File[]): void {
  void Promise.all(files.map(replaysIn)).then((lists) => importer.add(lists.flat()));
  const page = `${BASE_PATH}/stats`;
  navigate(`${page}?game=${FILE_READERS[0]?.game}&source=imported`, {
    replace: location.pathname === page,
  });
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  const found: File[] = [];
  try {
    if (entry.isFile)
      return [await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))];
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder is listed in batches, and an empty one ends the list.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (batch.length === 0) return found;
      const visible = batch.filter(({ name }) => !name.startsWith("."));
      for (const file of (await Promise.all(visible.map(filesIn))).flat()) found.push(file);
    }
  } catch {
    // An empty file stands for what cannot be listed, so that the report names it.
    return [...found, new File([], entry.name)];
  }
}

/** Imports dropped files, and all that is in dropped folders. There is an entry for each file. */
export async function importDropped(files: File[], entries: (FileSystemEntry | null)[]) {
  const lists = files.map((file, at) => (entries[at]?.isDirectory ? filesIn(entries[at]) : [file]));
  importReplays((await Promise.all(lists)).flat());
}
