// Tells the deck's log of reviews what a sitting shows, answer by answer, so that a part counts too.
import { useEffect, useRef } from "react";
import { recordAnswers, recordRoomGame } from "../../deck/progress/recording.ts";
import { roundOf } from "../../deck/progress/rounds.ts";
import type { OwnGame } from "../../engine/generated/rooms.ts";
import type { Result, Setup, View } from "../../engine/generated/write.ts";
import { useSignal } from "../../lib/store.ts";
import type { SavedGame } from "../../storage/games/save.ts";
import type { Model } from "./model.ts";
import type { Solo } from "./setup/starting.ts";

/** Typing a word that has just been spoken is no recall. */
export const evidenceOf = ({ heard }: Setup, results: Result[]) =>
  results.map((result) =>
    result === "unseen" ? null : heard && result === "recalled" ? "matched" : result,
  );

function record(setup: Setup, extra: unknown, results: Result[], at?: number): void {
  const round = roundOf({ extra });
  // A second try at the same deal comes straight after its answers were seen.
  if (!round || setup.practice) return;
  const taught = results.map((_, row) => setup.new?.includes(row) ?? false);
  void recordAnswers(round, evidenceOf(setup, results), taught, at);
}

/** A test shows nothing until it is over. */
export function recordTest({ save, record: { setup } }: SavedGame, model: Model): void {
  if (model.test) record(setup as Setup, save.extra, model.results, save.touched);
}

/** A word that was missed in a room waits to be revised, though it was put right there. */
export function recordOwnGame(game: OwnGame): Promise<void> {
  const results = (game.view as View).results.map((one) => (one === "relearnt" ? "missed" : one));
  return recordRoomGame(game, evidenceOf(game.record.setup as Setup, results));
}

/** A log cannot take a miss back, so one that may yet be overruled waits until it is left. */
export function useRecording(solo: Solo): void {
  const waiting = useRef<() => void>(null);
  const flush = useRef(() => {
    waiting.current?.();
    waiting.current = null;
  }).current;

  useSignal(solo.patches, () => {
    const [model, game] = [solo.model.get(), solo.current.get()];
    if (!model || !game || model.test) return;
    const { question, last } = model;
    // It was logged when it was answered, and Continue may come on another day.
    if (!question?.attempt && last?.attempt && !last.may_overrule) return;
    const { row } = (question?.attempt ? question : last) ?? {};
    const results = model.results.map((result, at) => (at === row ? result : "unseen"));
    waiting.current = () => record(game.setup, game.extra, results);
    if (!question?.may_overrule) flush();
  });
  useSignal(solo.current, flush);
  useEffect(() => {
    addEventListener("pagehide", flush);
    return () => {
      removeEventListener("pagehide", flush);
      flush();
    };
  }, [flush]);
}
