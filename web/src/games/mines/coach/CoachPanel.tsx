import { t } from "@lingui/core/macro";
import { useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import type { GameClient } from "../../../play/client.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { onDemand } from "../../../ui/page/onDemand.tsx";
import type { Camera } from "../board/camera.ts";
import { asSeen } from "../board/turning.ts";
import type { MinesGame } from "../model.ts";
import { newGame, type Solo } from "../setup/starting.ts";
import HardestStep from "./HardestStep.tsx";
import { HintSteps } from "./HintSteps.tsx";
import { useAdvice } from "./useAdvice.ts";
import type { Coach } from "./useCoach.ts";

const WhyDialog = onDemand(() => import("./WhyDialog.tsx"));

type CoachPanelProps = {
  client: GameClient<MinesGame>;
  coach: Coach;
  camera: Camera;
  solo?: Solo;
  minesWithheld: boolean;
};

/** What the coach is saying. It is always in the page, so that new words are spoken. */
export function CoachPanel({ client, coach, camera, solo, minesWithheld }: CoachPanelProps) {
  const { remark, stepping, marks, reviewing, unlucky, hardest } = useAdvice(
    client,
    coach,
    solo !== undefined,
    minesWithheld,
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: each drawing makes the same marks anew
  useLayoutEffect(() => coach.pointAt(marks), [JSON.stringify(marks)]);
  const panel = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState(false);
  if (asked && !reviewing && !hardest) setAsked(false);
  const place = marks[0]?.cell;
  // Only the player moves the board, so the coach offers the way to what is out of sight.
  const outOfSight = useSyncExternalStore(
    camera.moves.subscribe,
    () => place !== undefined && !camera.shows(asSeen(place)),
  );
  function goThere(): void {
    if (!place) return;
    // The button is about to go, and would take the focus with it.
    panel.current?.querySelector("p")?.focus();
    camera.bringIntoView(asSeen(place));
  }
  return (
    <>
      <div ref={panel} className="coach" role="status" aria-label={t`Coach`}>
        {remark && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone a long text scrolls
          <p key={`${remark.quiet}`} tabIndex={0} aria-live={remark.quiet ? "off" : undefined}>
            {remark.text}
          </p>
        )}
        {!remark && stepping.step && <HintSteps stepping={stepping} />}
        {outOfSight && !reviewing && <Button onClick={goThere}>{t`Go there`}</Button>}
        {reviewing && (
          <div className="offers">
            <Button onClick={() => setAsked(true)}>{t`Why?`}</Button>
            {solo && unlucky && (
              <Button onClick={() => newGame(solo, { noGuess: true })}>{t`Try No-guess`}</Button>
            )}
          </div>
        )}
        {hardest && <HardestStep hint={hardest.hint} onShow={() => setAsked(true)} />}
      </div>
      {asked && <WhyDialog client={client} hardest={hardest} onClose={() => setAsked(false)} />}
    </>
  );
}
