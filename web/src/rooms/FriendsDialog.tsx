import { useId } from "react";
import { useLocation } from "wouter";
import { engine } from "../engine/engine.ts";
import type { Way } from "../engine/generated/rooms.ts";
import { WAYS } from "../engine/generated/routes.ts";
import { HAS_ROOMS } from "../lib/address.ts";
import { useStore } from "../lib/store.ts";
import type { AnySolo } from "../play/solo.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useNotice } from "../ui/notice.tsx";
import { createRoom } from "./seats.ts";
import { WAY_NAMES } from "./words.ts";

const PITCHES: Record<Way, (most: number) => string> = {
  together: (most) => `Up to ${most} on one board.`,
  turns: (most) => `Up to ${most} at one table, computers included.`,
  race: (most) => `Up to ${most}, each with the same deal.`,
  alone: () => "A private room, where the server runs the rules.",
};

export default function FriendsDialog({ table, onClose }: { table: AnySolo; onClose: () => void }) {
  const [, navigate] = useLocation();
  const [problem, showProblem] = useNotice();
  const id = useId();
  const stuck = useStore(engine.status).phase === "failed";
  const ways = Object.entries(WAYS[table.game as keyof typeof WAYS]) as [Way, number][];

  function open(way: Way): void {
    // The room deals for itself: the host has seen this deal.
    const { deal, practice, ...setup } = table.current.get()?.setup ?? {};
    createRoom({ game: table.game, way, setup }).then(
      (code) => navigate(`/room/${code}`),
      showProblem,
    );
  }

  return (
    <Dialog title="Play with friends" onClose={onClose}>
      {HAS_ROOMS ? (
        <>
          <p>A room takes this game’s level. Friends join by its link, with no account.</p>
          <ul className="rows">
            {ways
              .filter(([way]) => way !== "alone" || stuck)
              .map(([way, most]) => (
                <li key={way}>
                  <p id={id + way}>{PITCHES[way](most)}</p>
                  <Button primary aria-describedby={id + way} onClick={() => open(way)}>
                    {WAY_NAMES[way]}
                  </Button>
                </li>
              ))}
          </ul>
          {problem}
        </>
      ) : (
        <p>
          Rooms need a server, and this is a static site. Run <code>tilenook serve</code> to have
          one. Meanwhile, More can share this board as a link.
        </p>
      )}
    </Dialog>
  );
}
