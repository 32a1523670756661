import { useRef, useState } from "react";
import { useNotice } from "./notice.tsx";

/** Runs slow work one at a time, so that a double click counts once, and shows why it failed. */
export function useAttempt() {
  const [problem, showProblem] = useNotice();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    showProblem();
    await work().catch(showProblem);
    running.current = false;
    setBusy(false);
  }
  return { attempt, busy, problem };
}
