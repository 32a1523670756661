import { ENCODINGS, type Reading, SEPARATORS, type Settings } from "../engine/generated/decks.ts";
import { Field, Select, Switch } from "../ui/controls.tsx";

type ReadingControlsProps = {
  reading: Reading | undefined;
  asked: Settings;
  fromFile: boolean;
  onCorrect: (part: Settings) => void;
};

/** Lets the person overrule each guess. Those that can mend a failure are there after one too. */
export function ReadingControls({ reading, asked, fromFile, onCorrect }: ReadingControlsProps) {
  const used = { ...reading?.settings, ...JSON.parse(JSON.stringify(asked)) } as Settings;
  const [front = 1, back = 1] = used.columns ?? [];
  const names = reading?.column_names.map((name, at) => [at + 1, `${at + 1}: ${name}`]);
  const columns = Object.fromEntries(names ?? []);
  const guessed = reading?.settings.separator as keyof typeof SEPARATORS;
  const typed = (name: "separator" | "row_separator") => ({
    value: asked[name] ?? "",
    spellCheck: false,
    onChange: ({ target }: { target: HTMLInputElement }) =>
      onCorrect({ [name]: target.value || undefined }),
  });

  return (
    <div className="reading-controls">
      {reading && (
        <>
          <Select
            label="Front column"
            options={columns}
            value={`${front}`}
            onChange={(column) => onCorrect({ columns: [+column, back] })}
          />
          <Select
            label="Back column"
            options={columns}
            value={`${back}`}
            onChange={(column) => onCorrect({ columns: [front, +column] })}
          />
        </>
      )}
      {used.sheet === undefined ? (
        <>
          <Field
            label="Separator"
            placeholder={SEPARATORS[guessed]}
            list="separators"
            {...typed("separator")}
          />
          <Field label="Between rows" placeholder="new line" {...typed("row_separator")} />
          <datalist id="separators">
            {Object.values(SEPARATORS).map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          {fromFile && (
            <Select
              label="Encoding"
              options={{ [used.encoding ?? ""]: used.encoding ?? "Unknown", ...ENCODINGS }}
              value={used.encoding ?? ""}
              onChange={(encoding) => onCorrect({ encoding: encoding || undefined })}
            />
          )}
        </>
      ) : (
        <Select
          label="Sheet"
          options={{
            ...Object.fromEntries(
              [used.sheet, ...(reading?.sheets ?? [])].map((name) => [name, name]),
            ),
            ...(!reading && { "": "The first with a list" }),
          }}
          value={used.sheet}
          onChange={(sheet) => onCorrect({ sheet: sheet || undefined })}
        />
      )}
      <Switch
        label="Header row"
        on={used.header ?? false}
        onChange={(header) => onCorrect({ header })}
      />
    </div>
  );
}
