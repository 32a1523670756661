import { msg } from "@lingui/core/macro";
import type { GameEntry } from "../../play/module.ts";
import { ReflowPicture } from "./ReflowPicture.tsx";

export const reflow: GameEntry = {
  name: "reflow",
  title: msg`Reflow`,
  pitch: msg`Wrap a ribbon of blocks so that they line up and pop. Can you make par?`,
  Picture: ReflowPicture,
  load: async () => (await import("./reflow.ts")).module,
};
