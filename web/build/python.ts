import { execFileSync } from "node:child_process";

/** The packages from PyPI that the engine's second archive holds. */
export const PYTHON_PACKAGES = ["openpyxl", "et_xmlfile", "charset_normalizer"];

/** Runs a line in the Python that is building us, and returns what it prints. */
export function askPython(code: string): string {
  const python = process.env.TILENOOK_PYTHON ?? "python3";
  const env = { ...process.env, PYTHONUTF8: "1" };
  return execFileSync(python, ["-c", code], { encoding: "utf8", env }).trim();
}
