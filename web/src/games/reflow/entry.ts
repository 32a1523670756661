import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import type { GameEntry } from "../../play/module.ts";

const ReflowPicture = lazy(() => import("./ReflowPicture.tsx"));

export const reflow: GameEntry = {
  name: "reflow",
  title: msg`Reflow`,
  pitch: msg`Wrap a ribbon of blocks so that they line up and pop. Can you make par?`,
  Picture: ReflowPicture,
  load: async () => (await import("./reflow.ts")).module,
};
