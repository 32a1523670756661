// Brings every catalogue in line with the TypeScript and the Python source, and names the
// translations that are missing or wrong. With --check it writes nothing.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import type { CatalogType } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { extractMessagesFromFiles } from "@lingui/native-tools";
import { PYTHON } from "./python.ts";
import { translationFaults } from "./translations.ts";
import { untranslated } from "./untranslated.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const CATALOGUES = "web/src/locales/*.po";
const SOURCES = globSync("web/src/**/*.{ts,tsx}", { cwd: ROOT, exclude: ["**/*.{test,d}.ts*"] });

type Use = { id: string; message: string; file: string; context?: string; comment?: string };

async function typescriptUses(): Promise<Use[]> {
  const { messages, warnings } = await extractMessagesFromFiles(SOURCES.map((p) => join(ROOT, p)));
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  // A call with no message, such as the one in say(), passes on a message from elsewhere.
  return messages.flatMap(({ id, message, context, comment, origin }) => {
    const file = relative(ROOT, origin?.filename ?? "").replaceAll("\\", "/");
    return message ? [{ id, message, context, comment, file }] : [];
  });
}

function pythonUses(): Use[] {
  const options = { cwd: ROOT, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(PYTHON, ["-m", "tools.extract_messages"], options));
}

/** Why a message cannot be translated, if there is a reason. */
function faultOf({ id, message, context }: Use): string | undefined {
  if (id !== generateMessageId(message, context)) return "does not have the id of its text";
  if (/\{\d+[,}]/.test(message)) return "has a placeholder with no name";
  try {
    compileMessageOrThrow(message);
  } catch {
    return "is not a valid ICU message";
  }
}

/** Sorted by text and without line numbers, so that most edits to the code leave it alone. */
function catalogueOf(uses: Use[]): CatalogType {
  const key = ({ message, context = "", file }: Use) => [message, context, file].join("\0");
  const catalogue: CatalogType = {};
  for (const use of uses.toSorted((a, b) => (key(a) < key(b) ? -1 : 1))) {
    const { id, message, context, comment, file } = use;
    const { origin = [], comments = [] } = catalogue[id] ?? {};
    if (!origin.some(([known]) => known === file)) origin.push([file]);
    if (comment && !comments.includes(comment)) comments.push(comment);
    catalogue[id] = { message, context, translation: message, origin, comments };
  }
  return catalogue;
}

/** Today's messages with the translations that a catalogue has. `extra` holds a fuzzy mark. */
function withTranslations(english: CatalogType, known: CatalogType): CatalogType {
  const entries = Object.entries(english).map(([id, entry]) => {
    const { translation = "", extra } = known[id] ?? {};
    return [id, { ...entry, translation, extra }];
  });
  return Object.fromEntries(entries);
}

const uses = [...(await typescriptUses()), ...pythonUses()];
const faults = uses.filter(faultOf).map((use) => `${use.file}: "${use.message}" ${faultOf(use)}.`);
for (const file of SOURCES)
  faults.push(...untranslated(file, readFileSync(join(ROOT, file), "utf8")));

const english = catalogueOf(uses);
const format = formatter({ lineNumbers: false });

for (const file of globSync(CATALOGUES, { cwd: ROOT })) {
  const locale = basename(file, ".po");
  const context = { locale, sourceLocale: "en", filename: join(ROOT, file) };
  const existing = readFileSync(context.filename, "utf8");
  const known = locale === "en" ? english : await format.parse(existing, context);
  const po = await format.serialize(withTranslations(english, known), { ...context, existing });
  if (!process.argv.includes("--check")) writeFileSync(context.filename, po);
  else if (po !== existing) faults.push(`${file} is out of date. Run \`make messages\`.`);
  faults.push(...translationFaults(po, locale).map((fault) => `${file}: ${fault}`));
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
