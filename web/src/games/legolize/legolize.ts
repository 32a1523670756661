export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const RUN = 3;

/** Gives each of `count` blocks one of the classes, at random. */
export function legolize<Class>(count: number, classes: readonly Class[]): Class[] {
  const pick = () => classes[Math.floor(Math.random() * classes.length)] as Class;
  return Array.from({ length: count }, pick);
}

/** Says for each block whether it is in a run of three or more of one class, on one line. */
export function findRuns(blocks: readonly unknown[], perLine: number): boolean[] {
  const inRun = blocks.map(() => false);
  let start = 0;
  for (let end = 1; end <= blocks.length; end++) {
    if (end < blocks.length && end % perLine !== 0 && blocks[end] === blocks[start]) continue;
    if (end - start >= RUN) inRun.fill(true, start, end);
    start = end;
  }
  return inRun;
}
