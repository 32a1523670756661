import { execFileSync } from "node:child_process";

/** The libraries that the engine may import, by the names that they are imported under. */
export const PYTHON_PACKAGES = ["fsrs", "markdown_it", "mdurl", "chardet"];

/** Runs a line in the Python that is building us, and returns what it prints. */
export function askPython(code: string): string {
  const python = process.env.TILENOOK_PYTHON ?? "python3";
  const env = { ...process.env, PYTHONUTF8: "1" };
  return execFileSync(python, ["-c", code], { encoding: "utf8", env }).trim();
}
