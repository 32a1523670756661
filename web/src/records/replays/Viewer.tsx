import "./replay.css";
import { plural, t } from "@lingui/core/macro";
import { Ellipsis, Pause, Play, Share2, StepBack, StepForward } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Link } from "wouter";
import type { GameRecord, Watched } from "../../engine/generated/core.ts";
import { showText } from "../../lib/notices.ts";
import { clamp } from "../../lib/numbers.ts";
import type { GameTypes } from "../../play/client.ts";
import { MoreButtons } from "../../play/GameLayout.tsx";
import { GameScreen } from "../../play/GameScreen.tsx";
import type { AnyModule, Moment } from "../../play/module.ts";
import { gameOf } from "../../storage/games/save.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { Button, IconButton, Select, ToolButton } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { clockTime, messageOf } from "../../ui/language/words.ts";
import { DeadEnd } from "../../ui/page/Page.tsx";
import { outcomeText } from "../stats/statistics.ts";
import { practise } from "./opening.ts";
import { ReplayFigures } from "./ReplayFigures.tsx";
import { Replay } from "./replay.ts";
import { ShareRecord } from "./ShareRecord.tsx";
import { Timeline } from "./Timeline.tsx";

const SPEEDS = { "0.5×": "½×", "1×": "1×", "2×": "2×", "4×": "4×", "16×": "16×" };
/** A long think is not worth sitting through. */
const LONGEST_WAIT_MS = 3000;

type ViewerProps = {
  record: GameRecord;
  name: string;
  module: AnyModule;
  onRefused: (reason: string) => void;
  /** Given for a file that could join the statistics. */
  onImport?: () => void;
};

/** Loads a record into the engine, and then shows it. */
export function Viewer({ onRefused, ...props }: ViewerProps) {
  const [replay] = useState(() => new Replay(props.record, props.module.modelling));
  const [watched, setWatched] = useState<Watched | null>(null);

  const load = useEffectEvent(async () => {
    const answer = await replay.load();
    if ("code" in answer) return onRefused(answer.message);
    await replay.seek(answer.first_step);
    setWatched(answer);
  });
  useEffect(() => void load(), []);

  if (!watched) return <DeadEnd title={t`Replay`} message={t`Opening…`} />;
  return <Player {...props} replay={replay} watched={watched} />;
}

type PlayerProps = Omit<ViewerProps, "onRefused"> & { replay: Replay<GameTypes>; watched: Watched };

function Player({ record, name, module, replay, watched, onImport }: PlayerProps) {
  const { entries } = record;
  const { first_step: start, summary } = watched;
  const moves = entries.length - start;
  const [step, setStep] = useState(start);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState("1×");
  const [timeline, setTimeline] = useState({ moments: [] as Moment[], complete: true });
  const [sharing, setSharing] = useState(false);
  const [more, setMore] = useState(false);
  const { timeAt } = replay;

  useEffect(() => void module.timeline?.(record).then(setTimeline, () => {}), [module, record]);

  async function seek(wanted: number): Promise<number> {
    const to = clamp(wanted, start, entries.length);
    setStep(to);
    await replay.seek(to);
    return to;
  }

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

  const placeAt = (at: number) => t`Move ${{ move: at - start }} of ${moves}.`;

  function remarkAt(at: number): string {
    const coming = timeline.moments.find((moment) => moment.step === at + 1);
    if (coming?.step === entries.length && summary?.won === false)
      return coming.kind === "guess"
        ? t`The next is the guess that lost.`
        : t`The next is the mistake that lost.`;
    if (coming)
      return coming.kind === "guess" ? t`The next is a guess.` : t`The next is a mistake.`;
    return at < entries.length || !summary ? "" : t`${{ result: outcomeText(summary) }}.`;
  }

  function jump(to: number): Promise<number> {
    setPlaying(false);
    return seek(to);
  }

  async function jumpAndTell(wanted: number): Promise<void> {
    const to = await jump(wanted);
    announce(`${placeAt(to)} ${remarkAt(to)}`.trim());
  }

  function togglePlaying(): void {
    if (step === entries.length) void seek(start);
    setPlaying(!playing);
  }

  const { moments, complete } = timeline;
  const nextMark = moments.find((moment) => moment.step > step + 1) ?? moments[0];
  const guesses = moments.filter(({ kind }) => kind === "guess").length;
  const mistakes = moments.length - guesses;
  const time = clockTime(timeAt(step));

  return (
    <GameScreen
      module={module}
      client={replay}
      title={t`${name} replay`}
      playable={false}
      helps
      nextFact={entries[step]?.fact ?? null}
      past={entries.slice(0, step)}
      message={
        <>
          <Timeline
            moments={moments.map((moment) => ({ ...moment, step: moment.step - start }))}
            moves={moves}
            lost={summary?.won === false}
            at={step - start}
            spoken={`${t`Move ${{ move: step - start }} of ${moves}, ${time}.`} ${remarkAt(step)}`}
            onSeek={(at) => jump(start + at)}
          />
          <p className="soft">
            {placeAt(step)} {remarkAt(step) && <strong>{remarkAt(step)} </strong>}
            {!complete && `${t`Only the first part of so long a game is marked.`} `}
            {module.mistakesPage && (mistakes > 0 || (guesses > 0 && summary?.won === false)) && (
              <Link href={module.mistakesPage} state={{ record }}>
                {t`Practise this game’s mistakes.`}
              </Link>
            )}
          </p>
        </>
      }
      above={
        <div className="player">
          <div className="player" dir="ltr">
            <IconButton
              icon={StepBack}
              label={t`Step back`}
              onClick={() => jumpAndTell(step - 1)}
            />
            <IconButton
              primary
              icon={playing ? Pause : Play}
              label={playing ? t`Pause` : t({ message: "Play", context: "a replay" })}
              onClick={togglePlaying}
            />
            <IconButton
              icon={StepForward}
              label={t`Step forward`}
              onClick={() => jumpAndTell(step + 1)}
            />
          </div>
          <Select label={t`Speed`} options={SPEEDS} value={speed} onChange={setSpeed} />
          {summary && <ReplayFigures game={gameOf(record)} summary={summary} onImport={onImport} />}
        </div>
      }
      tools={
        <>
          {nextMark && (
            <Button title={t`Go to the next one`} onClick={() => jumpAndTell(nextMark.step - 1)}>
              {t`${plural(guesses, { one: "# guess", other: "# guesses" })}, ${plural(mistakes, { one: "# mistake", other: "# mistakes" })}`}
            </Button>
          )}
          <Button
            disabled={moves > 0 && step === entries.length}
            onClick={() => practise(record, step).catch((error) => showText(messageOf(error)))}
          >
            {t`Play on from here`}
          </Button>
          <ToolButton icon={Share2} label={t`Share`} onClick={() => setSharing(true)} />
          {module.MoreTools && (
            <ToolButton
              icon={Ellipsis}
              label={t`More`}
              onClick={() => {
                setPlaying(false);
                setMore(true);
              }}
            />
          )}
          {more && module.MoreTools && (
            <Dialog title={t`More`} onClose={() => setMore(false)}>
              <MoreButtons onClose={() => setMore(false)} />
              <module.MoreTools client={replay} live={false} />
            </Dialog>
          )}
          {sharing && <ShareRecord record={record} onClose={() => setSharing(false)} />}
        </>
      }
    />
  );
}
