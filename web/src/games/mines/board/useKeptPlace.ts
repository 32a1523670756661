import { useLayoutEffect } from "react";
import type { Cell } from "../../../engine/generated/mines.ts";
import { Preference } from "../../../lib/preference.ts";
import type { Camera } from "./camera.ts";
import { asSeen } from "./turning.ts";

type Place = { game: string; middle: Cell };

const MOST_KEPT = 30;
const AT_REST_MS = 400;

const isPlace = (place: Place | null) =>
  Array.isArray(place?.middle) && place.middle.length === 2 && place.middle.every(Number.isFinite);

/** The latest first, and as the rules count rows and columns. */
const places = new Preference<Place[]>(
  "mines-places",
  [],
  (value) => Array.isArray(value) && value.every(isPlace),
);

/** Brings a board that scrolls back to where this game was last looked at on this device. */
export function useKeptPlace(camera: Camera, game: string | undefined): void {
  useLayoutEffect(() => {
    if (game === undefined) return;
    const kept = places.get().find((place) => place.game === game);
    if (kept && camera.overflows()) camera.returnTo(asSeen(kept.middle));

    let middle: Cell | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const store = () => {
      clearTimeout(timer);
      if (!middle) return;
      const others = places.get().filter((place) => place.game !== game);
      places.set([{ game, middle }, ...others].slice(0, MOST_KEPT));
      middle = undefined;
    };
    const note = () => {
      clearTimeout(timer);
      middle = camera.overflows() ? asSeen(camera.middle) : undefined;
      timer = setTimeout(store, AT_REST_MS);
    };
    note();
    const stop = camera.moves.subscribe(note);
    addEventListener("pagehide", store);
    return () => {
      stop();
      removeEventListener("pagehide", store);
      store();
    };
  }, [camera, game]);
}
