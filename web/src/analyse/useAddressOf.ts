import { useEffect, useLayoutEffect } from "react";
import { draftInFragment, fragmentOf } from "../games/mines/position/link.ts";
import type { Draft } from "../games/mines/position/text.ts";
import type { Analyser } from "./analyser.ts";
import { EMPTY, withMines, withText } from "./draft.ts";

/** Safari allows a page 100 changes of address in 30 seconds. */
const REST_MS = 350;

/** Opens the position that the address carries, and keeps the address up with each edit. */
export function useAddressOf(analyser: Analyser): void {
  useLayoutEffect(() => {
    function follow(): void {
      const found: Draft = draftInFragment(location.hash) ?? history.state?.draft ?? EMPTY;
      analyser.edit(found.mines ? withMines(found, found.mines) : withText(found, found.text));
    }
    follow();
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
      analyser.stop();
    };
  }, [analyser]);

  useEffect(() => {
    const page = location.pathname;
    let written = analyser.draft.get();
    let resting: ReturnType<typeof setTimeout> | undefined;
    function write(): void {
      const draft = analyser.draft.get();
      resting = undefined;
      if (draft === written || location.pathname !== page) return;
      written = draft;
      history.replaceState({ draft }, "", page + location.search + fragmentOf(draft));
      resting = setTimeout(write, REST_MS);
    }
    const unsubscribe = analyser.draft.subscribe(() => resting ?? write());
    addEventListener("beforeunload", write);
    return () => {
      unsubscribe();
      removeEventListener("beforeunload", write);
      clearTimeout(resting);
    };
  }, [analyser]);
}
