import { useEffect, useState } from "react";
import { type Fact, MAX_WIDTH, MIN_WIDTH } from "../../engine/generated/reflow.ts";
import { clamp, range } from "../../lib/numbers.ts";
import { Store, useSignal, useStore } from "../../lib/store.ts";
import type { Intent } from "../../play/client.ts";
import { useScreen } from "../../play/GameScreen.tsx";
import type { ViewProps } from "../../play/module.ts";
import { announce } from "../../ui/access/announcer.tsx";
import { useShortcuts } from "../../ui/access/shortcuts.ts";
import { playSound } from "../../ui/page/sound.ts";
import { CLOSED_UP_MS } from "./closing.ts";
import { afterMove, type ReflowGame } from "./model.ts";
import { aheadText, previewText, spokenResult } from "./speech.ts";

const USUAL_WIDTH = 6;
const SHORT_RIBBON = 16;

/** A width to pop, or a button. */
type Click = number | "undo" | "hint";

export function intentOf(click: Click): Intent<ReflowGame> {
  if (click === "undo") return ({ standing }) => ({ kind: "undo", to: standing.moves - 1 });
  return () => (click === "hint" ? { kind: "hint" } : { kind: "pop", width: click });
}

/** The previews and moves of Reflow, at any client. */
export function usePlay({ client, model, playable, nextFact }: ViewProps<ReflowGame>) {
  const [previewed] = useState(() => new Store<number>(USUAL_WIDTH));
  const { showNotice } = useScreen();
  const width = useStore(previewed);

  // Looking ahead holds a move back, and shows the ribbon that it would leave.
  const [looked, setLooked] = useState<{ at: unknown; width: number } | null>(null);
  const heldWidth = looked?.at === model ? looked.width : undefined;
  const { blocks, previews } = heldWidth ? afterMove(model, heldWidth) : model;
  const previewAt = (columns: number) => previews.find((one) => one.width === columns);

  // A replay lights the move that comes next, once the last has closed up, and else nothing.
  const [litFor, setLitFor] = useState<unknown>(null);
  useEffect(() => {
    const next = nextFact as Fact | null | undefined;
    if (next?.kind !== "pop") return;
    const timer = setTimeout(
      () => {
        previewed.set(next.width);
        setLitFor(model);
      },
      model.before ? CLOSED_UP_MS / 2 : 0,
    );
    return () => clearTimeout(timer);
  }, [nextFact, model, previewed]);
  const isLit = nextFact === undefined || litFor === model;

  useSignal(client.patches, (patch) => {
    const { fact, view } = patch;
    announce(spokenResult(patch));
    if (fact.kind === "deal")
      previewed.set(view.blocks.length > SHORT_RIBBON ? USUAL_WIDTH : MIN_WIDTH);
    if (fact.kind === "hint" || (fact.kind === "pop" && !playable)) previewed.set(fact.width);
    if (fact.kind !== "pop") return;
    playSound(view.standing.status === "won" ? "win" : view.standing.dead_end ? "miss" : "match");
  });

  function play(click: Click): void {
    // A key pressed before the deal must not act on a ribbon that the player has not seen.
    const dealt = client.model.get()?.standing.par != null;
    if (playable && dealt) void client.play(intentOf(click), { click });
  }

  function setWidth(columns: number): void {
    if (columns !== previewed.get()) showNotice();
    setLitFor(model);
    previewed.set(clamp(columns, MIN_WIDTH, MAX_WIDTH));
  }

  function tryWidth(columns: number): void {
    const isSaidBySlider = columns !== width && document.activeElement?.matches('[type="range"]');
    setWidth(columns);
    if (previewAt(columns) && !isSaidBySlider) announce(previewText(columns, previewAt(columns)));
  }

  function lookAhead(): void {
    if (heldWidth) {
      setLooked(null);
      setWidth(heldWidth);
      announce(previewText(heldWidth, model.previews[heldWidth - MIN_WIDTH]));
    } else if (previewAt(width)?.popping.length) {
      setLooked({ at: model, width });
      announce(aheadText(width, afterMove(model, width).blocks.length));
    } else showNotice(previewText(width, undefined));
  }

  const pop = () => play(heldWidth ?? previewed.get());
  const undo = () => (heldWidth ? lookAhead() : play("undo"));
  const hint = () => play("hint");

  useShortcuts({
    ...Object.fromEntries(range(MIN_WIDTH, MAX_WIDTH + 1).map((one) => [one, () => tryWidth(one)])),
    ArrowLeft: () => tryWidth(previewed.get() - 1),
    ArrowRight: () => tryWidth(previewed.get() + 1),
    ...(playable && { l: lookAhead }),
    Enter: pop,
    p: pop,
  });

  const preview = isLit ? previewAt(width) : undefined;
  return { blocks, width, preview, heldWidth, setWidth, lookAhead, pop, undo, hint };
}

export type Play = ReturnType<typeof usePlay>;
