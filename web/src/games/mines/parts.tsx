// What the solo page and the stage both show.

import { Flag } from "lucide-react";
import { useState } from "react";
import type { Standing } from "../../engine/generated/mines.ts";
import { Counter } from "../../play/Counter.tsx";
import { ToolButton } from "../../ui/controls.tsx";
import { useShortcuts } from "../../ui/shortcuts.ts";
import { Camera } from "./board/camera.ts";

export function useCamera(): Camera {
  const [camera] = useState(() => new Camera());
  useShortcuts({ "+": camera.zoomIn, "=": camera.zoomIn, "-": camera.zoomOut, "0": camera.fit });
  return camera;
}

export function FlagsLeft({ standing }: { standing: Standing }) {
  return <Counter icon={Flag} label="Flags left" value={standing.flags_left} spoken />;
}

export function FlagMode({ play }: { play: { flagMode: boolean; toggleFlagMode(): void } }) {
  return (
    <ToolButton
      icon={Flag}
      label="Flag mode"
      aria-pressed={play.flagMode}
      onClick={play.toggleFlagMode}
    />
  );
}
