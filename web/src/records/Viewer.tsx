import "./replay.css";
import { Pause, Play, Share2, StepBack, StepForward } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import type { GameRecord } from "../engine/generated/core.ts";
import { clamp } from "../lib/numbers.ts";
import { useStore } from "../lib/store.ts";
import type { AnyStage, Moment } from "../play/module.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton, Select, ToolButton } from "../ui/controls.tsx";
import { DeadEnd } from "../ui/Page.tsx";
import { clockTime, counted } from "../ui/words.ts";
import { asPractice, playOn } from "./opening.ts";
import { Replay } from "./replay.ts";
import { ShareRecord } from "./ShareRecord.tsx";
import { outcomeText } from "./statistics.ts";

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
  const [table] = useState(() => new Replay(record, stage.modelling));
  // A deal that the game makes by itself is no move to watch.
  const start = dealtBy(record) === 1 && entries[0]?.seat === null ? 1 : 0;
  const moves = entries.length - start;
  const [step, setStep] = useState(start);
  const [ready, setReady] = useState(false);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState("1×");
  const [timeline, setTimeline] = useState({ moments: [] as Moment[], complete: true });
  const [sharing, setSharing] = useState(false);
  const model = useStore(table.model);
  const summary = useStore(table.summary);
  const { timeAt } = table;

  function seek(wanted: number): Promise<unknown> {
    const to = clamp(wanted, start, entries.length);
    setStep(to);
    return table.seek(to);
  }

  const load = useEffectEvent(async () => {
    const refusal = await table.load();
    if (refusal) return onRefused(refusal.message);
    await seek(start);
    setReady(true);
    stage.timeline?.(record).then(setTimeline, () => {});
  });
  useEffect(() => void load(), []);

  const advance = useEffectEvent(() => void seek(step + 1));
  const finish = useEffectEvent(() => void jumpAndTell(entries.length));
  const wait =
    Math.min(timeAt(step + 1) - timeAt(step), LONGEST_WAIT_MS) / Number.parseFloat(speed);
  useEffect(() => {
    if (!playing) return;
    if (step === entries.length) return finish();
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [playing, step, wait, entries.length]);

  const placeAt = (at: number) => `Move ${at - start} of ${moves}`;

  function remarkAt(at: number): string {
    const coming = timeline.moments.find((moment) => moment.step === at + 1);
    if (coming) return `The next is a ${coming.kind}.`;
    if (at < entries.length || !summary) return "";
    return `${outcomeText(summary)}.`;
  }

  function jump(to: number): Promise<unknown> {
    setPlaying(false);
    return seek(to);
  }

  async function jumpAndTell(wanted: number): Promise<void> {
    const to = clamp(wanted, start, entries.length);
    await jump(to);
    announce(`${placeAt(to)}. ${remarkAt(to)}`.trim());
  }

  function togglePlaying(): void {
    if (step === entries.length) void seek(start);
    setPlaying(!playing);
  }

  if (!ready || !model) return <DeadEnd title="Replay" message="Opening…" />;
  const { moments, complete } = timeline;
  const nextMark = moments.find((moment) => moment.step > step + 1) ?? moments[0];
  const guesses = moments.filter(({ kind }) => kind === "guess").length;

  return (
    <stage.Stage
      table={table}
      title={`${name} replay`}
      playable={false}
      helps
      message={
        <p className="soft">
          {placeAt(step)}. <strong>{remarkAt(step)}</strong>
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
              aria-valuetext={`${placeAt(step)}, ${clockTime(timeAt(step))}. ${remarkAt(step)}`}
              max={moves}
              value={step - start}
              onChange={({ target }) => jump(start + target.valueAsNumber)}
            />
          </div>
          <IconButton icon={StepBack} label="Step back" onClick={() => jumpAndTell(step - 1)} />
          <IconButton
            primary
            icon={playing ? Pause : Play}
            label={playing ? "Pause" : "Play"}
            onClick={togglePlaying}
          />
          <IconButton
            icon={StepForward}
            label="Step forward"
            onClick={() => jumpAndTell(step + 1)}
          />
          <Select label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
        </div>
      }
      tools={
        <>
          {nextMark && (
            <Button title="Go to the next one" onClick={() => jumpAndTell(nextMark.step - 1)}>
              {counted(guesses, "guess", "guesses")}, {counted(moments.length - guesses, "mistake")}
            </Button>
          )}
          <Button
            disabled={moves > 0 && step === entries.length}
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
  // The rules may not have judged the record yet.
  return entries.findIndex((entry) => "deal" in Object(entry?.fact)) + 1;
}
