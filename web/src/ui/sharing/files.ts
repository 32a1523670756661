import { t } from "@lingui/core/macro";
import { numeral } from "../language/words.ts";

/** Starts the download of a file that is made in the page. */
export function download(name: string, content: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const safeName = name.replace(/[\\/:*?"<>|]/g, "-");
  Object.assign(document.createElement("a"), { href, download: safeName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function checkSize(file: Blob, mostBytes: number, name?: string): void {
  if (file.size <= mostBytes) return;
  const megabytes = numeral(mostBytes / 1e6);
  throw new Error(
    name === undefined
      ? t`The file is larger than the limit of ${megabytes} MB.`
      : t`${name} is larger than the limit of ${megabytes} MB.`,
  );
}

/** A file's bytes, as they travel to the engine. */
export function asBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.replace(/^data:.*?(;base64,|$)/, ""));
    reader.onerror = () => reject(new Error(t`The file could not be read.`));
    reader.readAsDataURL(file);
  });
}

export function baseName(file: File): string {
  return file.name.replace(/(\.tilenook)?\.[^.]*$/, "").replaceAll("_", " ");
}
