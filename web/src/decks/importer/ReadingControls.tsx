import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "react";
import type { Settings, ShownReading } from "../../engine/generated/decks.ts";
import { Field, Select, Switch } from "../../ui/controls/controls.tsx";
import { say, sayEach } from "../../ui/language/language.ts";
import { ENCODING_NAMES, SEPARATOR_NAMES } from "./settingNames.ts";

type ReadingControlsProps = {
  reading: ShownReading | undefined;
  asked: Settings;
  fromFile: boolean;
  failed: boolean;
  onCorrect: (part: Settings) => void;
};

/** Lets the person overrule the reader's guesses, also after it has failed to read the list. */
export function ReadingControls(props: ReadingControlsProps) {
  const { reading, asked, fromFile, failed, onCorrect } = props;
  // It opens when a file cannot be read, and is never shut on somebody who is using it.
  const fold = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (failed && fromFile && fold.current) fold.current.open = true;
  }, [failed, fromFile]);
  // The trip through JSON drops undefined values, which would otherwise hide the reader's guesses.
  const used = { ...reading?.settings, ...JSON.parse(JSON.stringify(asked)) } as Settings;
  const [front = 1, back = 1] = used.columns ?? [];
  const names = reading?.column_names.map((name, at) => [
    at + 1,
    t`${{ number: at + 1 }}: ${{ name: say(name) }}`,
  ]);
  const columns = Object.fromEntries(names ?? []);
  const guessed = reading?.settings.separator ?? "";
  const separators = sayEach(SEPARATOR_NAMES);
  const typed = (name: "separator" | "row_separator") => ({
    // A tab would look like an empty field.
    value: (asked[name] === "\t" ? separators["\t"] : asked[name]) ?? "",
    spellCheck: false,
    onChange: ({ target }: { target: HTMLInputElement }) =>
      onCorrect({ [name]: target.value || undefined }),
  });

  return (
    <div className="reading-controls">
      {reading && (
        <>
          <Select
            label={t`Front column`}
            options={columns}
            value={`${front}`}
            onChange={(column) => onCorrect({ columns: [+column, back] })}
          />
          <Select
            label={t`Back column`}
            options={columns}
            value={`${back}`}
            onChange={(column) => onCorrect({ columns: [front, +column] })}
          />
        </>
      )}
      {used.sheet !== undefined && (
        <Select
          label={t`Sheet`}
          options={{
            ...Object.fromEntries(
              [used.sheet, ...(reading?.sheets ?? [])].map((name) => [name, name]),
            ),
            ...(!reading && { "": t`The first with a list` }),
          }}
          value={used.sheet}
          onChange={(sheet) => onCorrect({ sheet: sheet || undefined })}
        />
      )}
      <Switch
        label={t`Header row`}
        on={used.header ?? false}
        onChange={(header) => onCorrect({ header })}
      />
      {used.sheet === undefined && (
        <details ref={fold}>
          <summary>{fromFile ? t`Separators and encoding` : t`Separators`}</summary>
          <div className="reading-controls">
            <Field
              label={t`Separator`}
              placeholder={separators[guessed]}
              list="separators"
              {...typed("separator")}
            />
            <Field label={t`Between rows`} placeholder={t`new line`} {...typed("row_separator")} />
            <datalist id="separators">
              {Object.values(separators).map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
            {fromFile && (!reading || used.encoding) && (
              <Select
                label={t`Encoding`}
                options={{
                  [used.encoding ?? ""]: used.encoding ?? t`Unknown`,
                  ...sayEach(ENCODING_NAMES),
                }}
                value={used.encoding ?? ""}
                onChange={(encoding) => onCorrect({ encoding: encoding || undefined })}
              />
            )}
          </div>
        </details>
      )}
    </div>
  );
}
