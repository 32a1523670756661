import { msg } from "@lingui/core/macro";
import { lazy } from "react";
import type { GameEntry } from "../../play/module.ts";

export const reflow: GameEntry = {
  name: "reflow",
  title: msg`Reflow`,
  pitch: msg`Wrap a ribbon of blocks so that they line up and pop. Can you make par?`,
  Picture: lazy(() => import("./ReflowPicture.tsx")),
  load: async () => (await import("./reflow.ts")).module,
};
