import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useId } from "react";
import { useLocation } from "wouter";
import { engine } from "../../engine/engine.ts";
import type { Way } from "../../engine/generated/rooms.ts";
import { HAS_ROOMS } from "../../lib/address.ts";
import { useStore } from "../../lib/store.ts";
import { declarationOf } from "../../play/declarations.ts";
import type { AnySolo } from "../../play/module.ts";
import { createRoom } from "../../play/roomRequests.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { say } from "../../ui/language/language.ts";
import { describeWay, WAY_NAMES } from "./ways.ts";

export default function FriendsDialog({ solo, onClose }: { solo: AnySolo; onClose: () => void }) {
  const [, navigate] = useLocation();
  const { attempt, problem } = useAttempt();
  const id = useId();
  // The server stands in for a failed engine in any other game, but is never sent a deck unasked.
  const offersAlone = useStore(engine.status).phase === "failed" && solo.isPrivate;
  const ways = Object.entries(declarationOf(solo.game).ways) as [Way, number][];

  function open(way: Way): void {
    // The host has seen this game's deal, so the room makes its own.
    const room = { game: solo.game, way, setup: solo.current.get()?.setup ?? {}, redeal: true };
    void attempt(async () => navigate(`/room/${await createRoom(room)}`));
  }

  return (
    <Dialog title={t`Play with friends`} onClose={onClose}>
      {HAS_ROOMS ? (
        <>
          <p>{t`A room takes this game’s level. Friends join by its link, with no account.`}</p>
          <ul className="rows">
            {ways
              .filter(([way]) => way !== "alone" || offersAlone)
              .map(([way, most]) => (
                <li key={way}>
                  <p id={id + way}>{describeWay(way, most)}</p>
                  <Button
                    primary
                    aria-describedby={id + way}
                    onClickCapture={dropSecondClick}
                    onClick={() => open(way)}
                  >
                    {say(WAY_NAMES[way])}
                  </Button>
                </li>
              ))}
          </ul>
          {problem}
        </>
      ) : (
        <p>
          <Trans>
            Rooms need a server, and this is a static site. Run <code>tilenook serve</code> to have
            one. Meanwhile, More can share this board as a link.
          </Trans>
        </p>
      )}
    </Dialog>
  );
}
