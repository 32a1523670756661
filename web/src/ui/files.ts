/** Hands the person a file. */
export function download(name: string, content: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  const safeName = name.replace(/[\\/:*?"<>|]/g, "-");
  Object.assign(document.createElement("a"), { href, download: safeName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function checkSize(file: Blob, mostBytes: number, name = "The file"): void {
  if (file.size > mostBytes)
    throw new Error(`${name} is larger than the limit of ${mostBytes / 1e6} MB.`);
}

/** A file's bytes, as they travel to the engine. */
export function asBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.replace(/^data:.*?(;base64,|$)/, ""));
    reader.onerror = () => reject(new Error("The file could not be read."));
    reader.readAsDataURL(file);
  });
}

export function baseName(file: File): string {
  return file.name.replace(/(\.tilenook)?\.[^.]*$/, "").replaceAll("_", " ");
}
