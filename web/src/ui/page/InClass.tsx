import { type ReactNode, use } from "react";
import { FrameContext } from "./frameContext.ts";

/** Takes the places out of the bar, for a pupil or the projector. */
export function InClass({ when = true, children }: { when?: boolean; children: ReactNode }) {
  const frame = use(FrameContext);
  return <FrameContext value={when ? { ...frame, inClass: true } : frame}>{children}</FrameContext>;
}
