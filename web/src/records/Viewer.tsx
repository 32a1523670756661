import "./replay.css";
import { Pause, Play, Share2, StepBack, StepForward } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { engine } from "../engine/engine.ts";
import type { GameRecord } from "../engine/generated/core.ts";
import { Table } from "../engine/table.ts";
import { clamp } from "../numbers.ts";
import type { AnyStage, Moment } from "../play/stage.ts";
import { DeadEnd } from "../shell/Page.tsx";
import { useStore } from "../store.ts";
import { Button, IconButton, Select, ToolButton } from "../ui/controls.tsx";
import { clockTime, counted } from "../ui/words.ts";
import { asPractice, gameOf, playOn } from "./opening.ts";
import { ShareRecord } from "./ShareRecord.tsx";

const SPEEDS = { "0.5×": "½×", "1×": "1×", "2×": "2×", "4×": "4×", "16×": "16×" };
/** A long think is not worth sitting through. */
const LONGEST_WAIT_MS = 3000;

type ViewerProps = {
  record: GameRecord;
  name: string;
  stage: AnyStage;
  onRefused: (reason: string) => void;
};

export function Viewer({ record, name, stage, onRefused }: ViewerProps) {
  const { entries } = record;
  const [table] = useState(() => {
    const made = new Table(`${gameOf(record)}/replay`, stage.modelling, engine);
    // A held clock asks for none of the game's own moves: they are in the record.
    made.clock.hold("replay", true);
    return made;
  });
  // A deal that the game makes by itself is no move to watch.
  const start = dealtBy(record) === 1 && entries[0]?.seat === null ? 1 : 0;
  const moves = entries.length - start;
  const [target] = useState({ step: start });
  const [step, setStep] = useState(start);
  const [ready, setReady] = useState(false);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState("1×");
  const [timeline, setTimeline] = useState({ moments: [] as Moment[], complete: true });
  const [sharing, setSharing] = useState(false);
  const model = useStore(table.model);
  const timeAt = (count: number) => entries[count - 1]?.at ?? 0;

  function seek(wanted: number): Promise<unknown> {
    const to = clamp(wanted, start, entries.length);
    target.step = to;
    setStep(to);
    table.clock.set(timeAt(to));
    // While a slider is dragged, only its latest place is worth replaying to.
    return table.enqueue(() =>
      target.step === to ? { kind: "seek", game: table.game, to } : null,
    );
  }

  const load = useEffectEvent(async () => {
    const refusal = await table.enqueue(() => ({
      kind: "resume",
      game: table.game,
      record: asPractice(record),
    }));
    if (refusal) return onRefused(refusal.message);
    await seek(start);
    setReady(true);
    stage.timeline?.(record).then(setTimeline, () => {});
  });
  useEffect(() => void load(), []);

  const advance = useEffectEvent(() => void seek(step + 1));
  const wait =
    Math.min(timeAt(step + 1) - timeAt(step), LONGEST_WAIT_MS) / Number.parseFloat(speed);
  useEffect(() => {
    if (!playing) return;
    if (step === entries.length) return setPlaying(false);
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [playing, step, wait, entries.length]);

  function jump(to: number): void {
    setPlaying(false);
    void seek(to);
  }

  function togglePlaying(): void {
    if (step === entries.length) void seek(start);
    setPlaying(!playing);
  }

  if (!ready || !model) return <DeadEnd title="Replay" message="Opening…" />;
  const { moments, complete } = timeline;
  const coming = moments.find((moment) => moment.step === step + 1);
  const nextMark = moments.find((moment) => moment.step > step + 1) ?? moments[0];
  const place = `Move ${step - start} of ${moves}`;
  const guesses = moments.filter(({ kind }) => kind === "guess").length;

  return (
    <stage.Stage
      table={table}
      title={`${name} replay`}
      playable={false}
      helps
      message={
        <p className="soft">
          {place}. {coming && <strong>The next is a {coming.kind}.</strong>}
          {!complete && " Only the first part of so long a game is marked."}
        </p>
      }
      above={
        <div className="player">
          <div className="timeline">
            {moments.map((moment) => (
              <span
                key={moment.step}
                aria-hidden="true"
                data-kind={moment.kind}
                style={{ left: `${(100 * (moment.step - start)) / moves}%` }}
              >
                {moment.kind === "guess" ? "?" : "!"}
              </span>
            ))}
            <input
              type="range"
              aria-label="Timeline"
              aria-valuetext={`${place}, ${clockTime(timeAt(step))}`}
              max={moves}
              value={step - start}
              onChange={({ target }) => jump(start + target.valueAsNumber)}
            />
          </div>
          <IconButton icon={StepBack} label="Step back" onClick={() => jump(step - 1)} />
          <IconButton
            primary
            icon={playing ? Pause : Play}
            label={playing ? "Pause" : "Play"}
            onClick={togglePlaying}
          />
          <IconButton icon={StepForward} label="Step forward" onClick={() => jump(step + 1)} />
          <Select label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
        </div>
      }
      tools={
        <>
          {nextMark && (
            <Button title="Go to the next one" onClick={() => jump(nextMark.step - 1)}>
              {counted(guesses, "guess", "guesses")}, {counted(moments.length - guesses, "mistake")}
            </Button>
          )}
          <Button
            disabled={step === entries.length}
            onClick={() =>
              playOn(
                asPractice({
                  ...record,
                  entries: entries.slice(0, Math.max(step, dealtBy(record))),
                }),
              )
            }
          >
            Play on from here
          </Button>
          <ToolButton icon={Share2} label="Share" onClick={() => setSharing(true)} />
          {sharing && <ShareRecord record={record} onClose={() => setSharing(false)} />}
        </>
      }
    />
  );
}

/** How many facts it takes to have the deal. Before that, playing on would be another game. */
function dealtBy({ entries }: GameRecord): number {
  return entries.findIndex(({ fact }) => "deal" in (fact as object)) + 1;
}
