import "./menu.css";
import { t } from "@lingui/core/macro";
import { ChartColumn, MonitorSmartphone, Volume2, VolumeX } from "lucide-react";
import { use } from "react";
import { Link } from "wouter";
import { useStore } from "../../lib/store.ts";
import { Button } from "../controls/controls.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { FrameContext } from "./frameContext.ts";
import { soundOn } from "./sound.ts";
import { ThemeButton } from "./ThemeButton.tsx";

/** What belongs to no one page. */
export default function MenuDialog({ onClose }: { onClose(): void }) {
  const { inClass, news } = use(FrameContext);
  const audible = useStore(soundOn);
  return (
    <Dialog title={t`Menu`} onClose={onClose}>
      <div className="bar-menu">
        <Button role="switch" aria-checked={audible} onClick={() => soundOn.set(!audible)}>
          {audible ? <Volume2 /> : <VolumeX />} {t`Sound`} <span className="switch-track" />
        </Button>
        <ThemeButton worded />
        {!inClass && (
          <>
            <Link className="button" href="/stats" onClick={onClose}>
              <ChartColumn /> {t`Statistics`}
            </Link>
            <Link className="button" href="/devices" onClick={onClose}>
              <MonitorSmartphone /> {t`Devices and backup`}
            </Link>
            {news}
          </>
        )}
      </div>
    </Dialog>
  );
}
