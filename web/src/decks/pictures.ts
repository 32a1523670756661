import { t } from "@lingui/core/macro";
import type { Face } from "../engine/generated/decks.ts";
import { baseName, checkSize } from "../ui/files.ts";

const LONGEST_SIDE = 360;
const MOST_BYTES = 30_000_000;

export const isPicture = (file: File) => file.type.startsWith("image/");

/** Scales a picture down into a face, with its file's name as the first description. */
export async function pictureFace(file: File): Promise<Face> {
  checkSize(file, MOST_BYTES, file.name);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [width = 1, height = 1] = [image.width, image.height].map((side) =>
      Math.max(1, Math.round(side * scale)),
    );
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    if (pen) pen.imageSmoothingQuality = "high";
    pen?.drawImage(image, 0, 0, width, height);
    return { text: baseName(file) || t`picture`, picture: canvas.toDataURL("image/webp", 0.8) };
  } catch {
    throw new Error(t`${{ name: file.name }} is not a picture that this browser can open.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Pairs each picture with its name. */
export async function picturePairs(files: File[]): Promise<[Face, Face][]> {
  const pairs: [Face, Face][] = [];
  for (const file of files) {
    const face = await pictureFace(file);
    pairs.push([face, { text: face.text }]);
  }
  return pairs;
}
