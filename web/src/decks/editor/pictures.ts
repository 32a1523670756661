import { plural, t } from "@lingui/core/macro";
import type { Face, Pair } from "../../engine/generated/deck.ts";
import { pictures } from "../../storage/pictures.ts";
import { messageOf } from "../../ui/language/words.ts";
import { baseName, checkSize } from "../../ui/sharing/files.ts";

const LONGEST_SIDE = 360;
const MOST_BYTES = 30_000_000;
const QUALITY = 0.8;
const MOST_NAMED = 3;

export const isPicture = (file: File) => file.type.startsWith("image/");

function encode(pen: CanvasRenderingContext2D): string {
  const { canvas } = pen;
  const webp = canvas.toDataURL("image/webp", QUALITY);
  if (webp.startsWith("data:image/webp")) return webp;
  // Safari answers with a PNG, many times the size. In a JPEG, what was transparent would be black.
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", QUALITY);
}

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
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return pictures.named({ text: baseName(file).trim() || t`picture`, picture: encode(pen) });
  } catch {
    throw new Error(t`${{ name: file.name }} is not a picture that this browser can open.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Pairs each picture with its name. `skipped` says which files gave no picture, or is empty. */
export async function picturePairs(files: File[]): Promise<{ pairs: Pair[]; skipped: string }> {
  const pairs: Pair[] = [];
  const causes: string[] = [];
  for (const file of files) {
    try {
      const face = await pictureFace(file);
      pairs.push([face, { text: face.text }]);
    } catch (error) {
      causes.push(messageOf(error));
    }
  }
  const more = causes.splice(MOST_NAMED).length;
  if (more > 0)
    causes.push(
      plural(more, { one: "# more file was left out.", other: "# more files were left out." }),
    );
  return { pairs, skipped: causes.join(" ") };
}
