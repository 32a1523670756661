import { useEffect, useEffectEvent, useState } from "react";
import { PUBLIC_URL } from "../lib/address.ts";
import { callTool } from "./tools.ts";

/** A link that carries a value after `prefix`: undefined until it is made, null if it cannot be. */
export function useLink(prefix: string, value: object | null, onError: (error: unknown) => void) {
  const [fragment, setFragment] = useState<string | null>();
  const complain = useEffectEvent(onError);
  useEffect(() => {
    if (value === null) setFragment(null);
    else callTool("to-fragment", value).then(setFragment, complain);
  }, [value]);
  return typeof fragment === "string" ? PUBLIC_URL + prefix + fragment : fragment;
}
