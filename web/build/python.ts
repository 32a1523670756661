import { execFileSync } from "node:child_process";

/** The libraries that the engine may import, by the names that they are imported under. */
export const PYTHON_PACKAGES = ["fsrs", "markdown_it", "mdurl", "chardet"];

export const PYTHON = process.env.TILENOOK_PYTHON ?? "python3";

/** Runs code in the Python that is building the app, and returns what it prints. */
export function askPython(code: string): string {
  const env = { ...process.env, PYTHONUTF8: "1" };
  return execFileSync(PYTHON, ["-c", code], { encoding: "utf8", env }).trim();
}
