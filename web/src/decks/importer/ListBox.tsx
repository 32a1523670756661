import { t } from "@lingui/core/macro";
import { type ClipboardEvent, useId, useRef, useState } from "react";
import { callTool } from "../../engine/tools.ts";
import { messageOf } from "../../ui/language/words.ts";
import type { Source } from "./readSource.ts";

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

/** The box for a list. A pasted table is read as one for as long as it is all that the box holds. */
export function ListBox({ text, small, onOpen }: ListBoxProps) {
  const id = useId();
  const pasted = useRef<{ text: string; html?: string; replacesAll: boolean }>(undefined);
  const latest = useRef(onChange);
  latest.current = onChange;
  const [problem, setProblem] = useState("");

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData: clipboard, currentTarget: box } = event;
    const [plain, rich] = [clipboard.getData("text/plain"), clipboard.getData("text/html")];
    const html = TABLE_OR_LIST.test(rich) || FORMULA.test(rich) ? rich : undefined;
    const replacesAll = box.selectionEnd - box.selectionStart === box.value.length;
    if (html || replacesAll) pasted.current = { text: normalised(plain), html, replacesAll };
    // A spreadsheet offers a picture of its cells too, so files count only where there is no text.
    if (!plain && !html && clipboard.files.length > 0) {
      event.preventDefault();
      onOpen({ files: [...clipboard.files] });
    } else if (FORMULA.test(rich)) {
      event.preventDefault();
      pasteFormulas(box, rich, plain).catch((error) => setProblem(messageOf(error)));
    } else if (html && !box.value) {
      // With only HTML on the clipboard, the browser would paste nothing.
      event.preventDefault();
      onChange(plain.replace(/\r\n?/g, "\n"));
    }
  }

  /** The box gets the formulas written out, so that no later edit or paste can flatten them. */
  async function pasteFormulas(box: HTMLTextAreaElement, html: string, plain: string) {
    const { value, selectionStart, selectionEnd } = box;
    const written = await callTool("text-of-paste", html);
    if (box.value === value) box.setSelectionRange(selectionStart, selectionEnd);
    const [start, end] = [box.selectionStart, box.selectionEnd];
    const [before, after] = [plain.match(/^ */)?.[0], plain.match(/[ \n]$/)?.[0] ?? ""];
    pasted.current = {
      text: normalised(written),
      html,
      replacesAll: end - start === box.value.length,
    };
    const inserted = written ? before + written + after : plain;
    // React does not see what setRangeText does, and would miss the edit that takes it back.
    box.value = box.value.slice(0, start) + inserted + box.value.slice(end);
    box.setSelectionRange(start + inserted.length, start + inserted.length);
    latest.current(box.value);
  }

  function onChange(value: string): void {
    const last = pasted.current;
    const isPaste = last?.text === normalised(value);
    const html = isPaste ? last.html : undefined;
    setProblem("");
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
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
