import { useEffect, useState } from "react";
import { saves } from "../../storage/games/saves.ts";

// Not a preference: a failed write of it is nothing to warn of, and it is no part of a backup.
const OFFERED = "tilenook-lesson-offered";

/** Whether to offer the first tutorial: once on a device, to someone who has not played on it. */
export function useTutorialOffer(isUntouched: boolean): boolean {
  const [offered, setOffered] = useState(false);
  useEffect(() => {
    if (!isUntouched) return setOffered(false);
    let isWanted = true;
    void saves.all().then((all) => {
      const isNew = !all.some(({ game, played }) => game === "mines" && played);
      if (isWanted && isNew && claimOffer()) setOffered(true);
    });
    return () => {
      isWanted = false;
    };
  }, [isUntouched]);
  return offered && isUntouched;
}

/** Where the offer cannot be remembered it is never made, rather than made at every visit. */
function claimOffer(): boolean {
  try {
    if (localStorage.getItem(OFFERED)) return false;
    localStorage.setItem(OFFERED, "1");
    return true;
  } catch {
    return false;
  }
}
