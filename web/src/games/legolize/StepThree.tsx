import { plural, t } from "@lingui/core/macro";
import { Shuffle } from "lucide-react";
import { useState } from "react";
import { typedNumber } from "../../lib/numbers.ts";
import { Button, Field } from "../../ui/controls/controls.tsx";
import { numeral } from "../../ui/language/words.ts";
import { LETTERS, legolize } from "./legolize.ts";
import { type Marks, Wall } from "./Wall.tsx";

const COUNTS = { min: 64, max: 10_000 };
const CLASSES = { min: 3, max: LETTERS.length };
const FIRST = { count: "120", classes: "3", sequence: "" };

type Fields = typeof FIRST;
type Outcome = { blocks: string; problem?: undefined } | { blocks?: undefined; problem: string };

const isWithin = (number: number, { min, max }: typeof COUNTS) =>
  Number.isInteger(number) && number >= min && number <= max;

function blocksFor(fields: Fields): Outcome {
  const [count, classes] = [+typedNumber(fields.count), +typedNumber(fields.classes)];
  const typed = fields.sequence.replace(/\s/g, "");
  if (/[^a-z]/i.test(typed) || typed.length > COUNTS.max) {
    return {
      problem: t`A sequence is up to ${{ most: numeral(COUNTS.max) }} letters, from A to Z.`,
    };
  }
  if (typed) return { blocks: typed.toUpperCase() };
  if (!isWithin(count, COUNTS)) {
    const { min, max } = COUNTS;
    return { problem: t`The count must be a whole number from ${min} to ${max}.` };
  }
  if (!isWithin(classes, CLASSES)) {
    const { min, max } = CLASSES;
    return { problem: t`The number of classes must be a whole number from ${min} to ${max}.` };
  }
  return { blocks: legolize(count, LETTERS.slice(0, classes)).join("") };
}

function showSequenceInAddress(sequence: string): void {
  const address = new URL(location.href);
  address.search = sequence && `${new URLSearchParams({ blocks: sequence })}`;
  history.replaceState(history.state, "", address);
}

export function StepThree() {
  const [{ fields, blocks, problem }, setState] = useState(() => {
    const asked = { ...FIRST, sequence: new URLSearchParams(location.search).get("blocks") ?? "" };
    return { fields: asked, ...blocksFor(FIRST), ...blocksFor(asked) };
  });
  const [{ perLine, inRuns }, setMarks] = useState<Marks>({ perLine: 0, inRuns: 0 });

  function change(part: Partial<Fields>): void {
    const changed = { ...fields, sequence: "", ...part };
    const outcome = blocksFor(changed);
    setState({ fields: changed, blocks, problem: undefined, ...outcome });
    if (!outcome.problem) showSequenceInAddress(changed.sequence);
  }

  const field = (name: keyof Fields) => ({
    value: fields[name],
    onChange: (event: { target: HTMLInputElement }) => change({ [name]: event.target.value }),
  });
  return (
    <>
      <div className="wall-controls">
        <Field label={t`Count`} type="number" {...COUNTS} {...field("count")} />
        <Field label={t`Classes`} type="number" {...CLASSES} {...field("classes")} />
        <Field
          label={t`Sequence`}
          placeholder="ABBBAABA"
          spellCheck={false}
          {...field("sequence")}
        />
        <Button onClick={() => change({})}>
          <Shuffle /> {t`Shuffle`}
        </Button>
      </div>
      <p className={`wall-note ${problem ? "problem" : "soft"}`} role="status">
        {problem ??
          t`${perLine} to a line, ${plural(inRuns, { one: "# block", other: "# blocks" })} in runs.`}
      </p>
      <Wall blocks={blocks ?? ""} onMarked={setMarks} />
    </>
  );
}
