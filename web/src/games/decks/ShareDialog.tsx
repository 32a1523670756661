import { Download, Printer } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { ROOT_URL } from "../../address.ts";
import { callTool, messageOf } from "../../engine/tools.ts";
import { portable, type StoredDeck, wholePairs } from "../../storage/decks.ts";
import { download } from "../../storage/files.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { LinkCard } from "../../ui/LinkCard.tsx";
import { useNotice } from "../../ui/notice.tsx";

export function ShareDialog({ deck, onClose }: { deck: StoredDeck; onClose: () => void }) {
  const [fragment, setFragment] = useState<string | null>();
  const [problem, showProblem] = useNotice();
  const pictured = deck.pairs.some((pair) => pair.some((face) => face.picture));

  useEffect(() => {
    if (pictured) return setFragment(null);
    callTool<string | null>("to-fragment", { ...portable(deck), pairs: wholePairs(deck) }).then(
      setFragment,
      (error) => showProblem(messageOf(error)),
    );
  }, [deck, pictured, showProblem]);

  const saveCsv = () =>
    callTool<string>("deck-to-csv", deck).then(
      (text) => download(`${deck.name}.csv`, text, "text/csv"),
      (error) => showProblem(messageOf(error)),
    );
  const saveFile = () => download(`${deck.name}.tilenook.json`, JSON.stringify(portable(deck)));

  return (
    <Dialog title="Share this deck" onClose={onClose}>
      {problem}
      {fragment && <LinkCard link={`${ROOT_URL}decks#deck=${fragment}`} />}
      <p className="soft">
        {fragment === undefined && "Making the link…"}
        {fragment && "The deck is inside the link, and reaches no server."}
        {fragment === null &&
          `${pictured ? "Pictures do" : "This deck does"} not fit in a link. Send the deck file instead.`}
      </p>
      <div className="cluster">
        <button type="button" className="button" onClick={saveFile}>
          <Download /> Deck file
        </button>
        <button type="button" className="button" onClick={saveCsv}>
          <Download /> CSV
        </button>
        <Link className="button" href={`/decks?print=${deck.id}`}>
          <Printer /> Print
        </Link>
      </div>
    </Dialog>
  );
}
