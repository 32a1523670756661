import { Shuffle } from "lucide-react";
import { useState } from "react";
import { Button, Field } from "../../ui/controls.tsx";
import { counted } from "../../ui/words.ts";
import { LETTERS, legolize } from "./legolize.ts";
import { type Marks, Wall } from "./Wall.tsx";

const COUNTS = { min: 64, max: 10_000 };
const CLASSES = { min: 3, max: LETTERS.length };
const FIRST = { count: "120", classes: "3", sequence: "" };

type Fields = typeof FIRST;
type Outcome = { blocks: string; problem?: undefined } | { blocks?: undefined; problem: string };

function blocksFor({ count, classes, sequence }: Fields): Outcome {
  const typed = sequence.replace(/\s/g, "");
  if (/[^a-z]/i.test(typed) || typed.length > COUNTS.max) {
    return { problem: `A sequence is up to ${counted(COUNTS.max, "letter")}, from A to Z.` };
  }
  if (typed) return { blocks: typed.toUpperCase() };
  for (const [name, text, { min, max }] of [
    ["count", count, COUNTS],
    ["number of classes", classes, CLASSES],
  ] as const) {
    if (!Number.isInteger(+text) || +text < min || +text > max) {
      return { problem: `The ${name} must be a whole number from ${min} to ${max}.` };
    }
  }
  return { blocks: legolize(+count, LETTERS.slice(0, +classes)).join("") };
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
  const [marks, setMarks] = useState<Marks>({ perLine: 0, inRuns: 0 });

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
        <Field label="Count" type="number" {...COUNTS} {...field("count")} />
        <Field label="Classes" type="number" {...CLASSES} {...field("classes")} />
        <Field label="Sequence" placeholder="ABBBAABA" spellCheck={false} {...field("sequence")} />
        <Button onClick={() => change({})}>
          <Shuffle /> Shuffle
        </Button>
      </div>
      <p className={`wall-note ${problem ? "problem" : "soft"}`} role="status">
        {problem ?? `${marks.perLine} to a line, ${counted(marks.inRuns, "block")} in runs.`}
      </p>
      <Wall blocks={blocks ?? ""} onMarked={setMarks} />
    </>
  );
}
