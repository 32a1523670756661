import { t } from "@lingui/core/macro";
import { type ClipboardEvent, useId, useRef, useState } from "react";
import type { Draft, Source } from "./readSource.ts";

type ListBoxProps = {
  text: string;
  /** A file is being previewed, so the box makes room. */
  small: boolean;
  onOpen: (source: Source | null, isEdit?: boolean) => void;
};

// Word writes a list as paragraphs of this style. An editor's coloured text has none of these.
const TABLE_OR_LIST = /<(?:td|li|dt)[\s>]|mso-list:\s*l\d/i;
// The plain text of such a paste has 41/2 for a power, and p for π.
const FORMULA =
  /<(?:su[pb]|math|m:oMath)[\s>]|vertical-align:\s*su|(?:font-family:|face=)\W*Symbol/i;

const normalised = (text: string) => text.replace(/\r\n?/g, "\n").trim();

const quoted = (face: string) => (/["\t\n]/.test(face) ? `"${face.replaceAll('"', '""')}"` : face);

/** A paste with formulas is shown as it was read, so that an edit does not flatten them. */
export function boxText(source?: Source, draft?: Draft): string {
  if (!source || !("text" in source)) return "";
  if (draft?.reading?.settings.format !== "html" || !FORMULA.test(source.html ?? ""))
    return source.text;
  return draft.reading.pairs.map((pair) => `${pair.map(quoted).join("\t")}\n`).join("");
}

/** The box for a list. A pasted table is read as one for as long as it is all that the box holds. */
export function ListBox({ text, small, onOpen }: ListBoxProps) {
  const id = useId();
  const pasted = useRef<{ text: string; html?: string; replacesAll: boolean }>(undefined);
  const hasFormulas = useRef(false);
  const [flattened, setFlattened] = useState(false);

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData: clipboard, currentTarget: box } = event;
    const [plain, rich] = [clipboard.getData("text/plain"), clipboard.getData("text/html")];
    const html = TABLE_OR_LIST.test(rich) || FORMULA.test(rich) ? rich : undefined;
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    hasFormulas.current = !replacesAll && (hasFormulas.current || FORMULA.test(rich));
    if (html || replacesAll) pasted.current = { text: normalised(plain), html, replacesAll };
    // A spreadsheet offers a picture of its cells too, so files count only where there is no text.
    if (!plain && !html && clipboard.files.length > 0) {
      event.preventDefault();
      onOpen({ files: [...clipboard.files] });
    } else if (html && !box.value) {
      // With only HTML on the clipboard, the browser would paste nothing.
      event.preventDefault();
      onChange(plain.replace(/\r\n?/g, "\n"));
    }
  }

  function onChange(value: string): void {
    const last = pasted.current;
    const isPaste = last?.text === normalised(value);
    const html = isPaste ? last.html : undefined;
    // An edit came while the box still showed the clipboard's own text.
    if (!isPaste && last?.text === normalised(text) && FORMULA.test(last.html ?? ""))
      hasFormulas.current = true;
    if (!value && !html) hasFormulas.current = false;
    setFlattened(hasFormulas.current && !html);
    onOpen(value || html ? { text: value, html } : null, !(isPaste && last.replacesAll));
    if (last) last.replacesAll = false;
  }

  return (
    <div className="field">
      <label htmlFor={id}>{t`Paste a list, or drop a file here`}</label>
      <textarea
        id={id}
        data-first-focus
        rows={small ? 1 : 7}
        dir="auto"
        spellCheck={false}
        placeholder={small ? undefined : t`dog - der Hund\ncat - die Katze\nbird - der Vogel`}
        value={text}
        onPaste={onPaste}
        onChange={({ target }) => onChange(target.value)}
      />
      {flattened && text && (
        <p className="problem" role="alert">
          {t`The list has changed since you pasted it, so its powers, fractions and symbols are read as the box shows them. To keep them, paste it afresh and correct it after saving.`}
        </p>
      )}
    </div>
  );
}
