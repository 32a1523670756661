import { useEffect, useEffectEvent, useState } from "react";
import { PUBLIC_URL } from "../lib/address.ts";
import type { GameRecord } from "./generated/core.ts";
import type { Deck } from "./generated/deck.ts";
import { callTool } from "./tools.ts";

async function fragmentOf(value: Deck | GameRecord): Promise<string | null> {
  const { withPictures } = await import("../storage/pictureFiles.ts");
  return callTool("to-fragment", await withPictures(value));
}

/** A link that carries a value after `prefix`: undefined until it is made, null if it cannot be. */
export function useLink(
  prefix: string,
  value: Deck | GameRecord | null,
  onError: (error: unknown) => void,
) {
  const [fragment, setFragment] = useState<string | null>();
  const complain = useEffectEvent(onError);
  useEffect(() => {
    if (value === null) setFragment(null);
    else fragmentOf(value).then(setFragment, complain);
  }, [value]);
  return typeof fragment === "string" ? PUBLIC_URL + prefix + fragment : fragment;
}
