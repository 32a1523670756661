import { useCallback, useEffect } from "react";
import { readAloud, readsEachFlip, unlockSpeech } from "../../../deck/speech/aloud.ts";
import { isSpoken, sayIfHeard } from "../../../deck/speech/heard.tsx";
import type { Face, Pair } from "../../../engine/generated/deck.ts";
import type { Move, View } from "../../../engine/generated/memory.ts";
import { useSignal, useStore } from "../../../lib/store.ts";
import type { ViewProps } from "../../../play/module.ts";
import { announce } from "../../../ui/access/announcer.tsx";
import { playSound, prepareSound } from "../../../ui/page/sound.ts";
import { type MemoryGame, showsEveryFace } from "../model.ts";
import { spokenResult } from "../wording.ts";

const hasHeardFace = (deck: Pair[] = []) => deck.some(([front, back]) => front.heard || back.heard);

/** The heard face to repeat, where a tap on its card would be no move. */
function heardAgain(view: View | null, place: number, playable: boolean): Face | undefined {
  const card = view?.cards[place];
  if (!view || !card?.face || !isSpoken(card.face)) return undefined;
  const isOnlyOneUp =
    card.state === "up" && view.cards.filter((one) => one.state === "up").length === 1;
  const isGone = card.state === "matched" || card.state === "spare";
  return !playable || isGone || (isOnlyOneUp && !showsEveryFace(view)) ? card.face : undefined;
}

/** In Match, a second tap deselects, and a tap before the faces show would be a guess. */
export const intentOf =
  (card: number) =>
  ({ match, cards }: View): Move | null => {
    if (match && !cards[card]?.face) return null;
    const up = cards.filter(({ state }) => state === "up");
    return { kind: match && up.length === 1 && up[0]?.place === card ? "deselect" : "flip", card };
  };

/** Gives the function that turns a card, and gives each flip its words and its sound. */
export function useFlip({ client, model, playable, players, solo }: ViewProps<MemoryGame>) {
  // A first tap may come before the engine's view, and its card must be heard too.
  const isHeard = model.heard !== undefined || hasHeardFace(solo?.current.get()?.setup.deck);
  const speaks = useStore(readsEachFlip) || isHeard;
  useEffect(() => (speaks ? unlockSpeech() : undefined), [speaks]);
  useEffect(prepareSound, []);

  useSignal(client.patches, (patch) => {
    const { event, standing, flipped } = patch;
    const view = client.model.get();
    const spoken = view && spokenResult(patch, view, players);
    if (spoken) announce(spoken);
    if (event === "deal" || event === "hide" || event === "deselect") return;
    playSound(standing.status === "over" ? "win" : event);
    const face = view?.cards[flipped.at(-1) ?? -1]?.face;
    if (face?.heard) sayIfHeard(face);
    else if (face && readsEachFlip.get()) readAloud(face);
  });

  // The same function on every render, or each card would be drawn again.
  return useCallback(
    (card: number) => {
      const again = heardAgain(client.model.get(), card, playable);
      if (again) sayIfHeard(again);
      else if (playable) void client.play(intentOf(card), { place: card, click: card });
    },
    [client, playable],
  );
}
