export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const RUN = 3;

/** Gives each of `count` blocks one of the classes, at random. */
export function legolize<Class>(count: number, classes: readonly Class[]): Class[] {
  const pick = () => classes[Math.floor(Math.random() * classes.length)] as Class;
  return Array.from({ length: count }, pick);
}

export type RunPart = "first" | "middle" | "last";

/** Says for each block where it stands in a run of three or more of one class on one line, if it does. */
export function findRuns(blocks: readonly unknown[], perLine: number): (RunPart | null)[] {
  const parts = blocks.map((): RunPart | null => null);
  let start = 0;
  for (let end = 1; end <= blocks.length; end++) {
    if (end < blocks.length && end % perLine !== 0 && blocks[end] === blocks[start]) continue;
    if (end - start >= RUN) {
      parts.fill("middle", start, end);
      [parts[start], parts[end - 1]] = ["first", "last"];
    }
    start = end;
  }
  return parts;
}
