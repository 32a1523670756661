import { t } from "@lingui/core/macro";
import { Download, Printer } from "lucide-react";
import { useMemo } from "react";
import { Link } from "wouter";
import { callTool } from "../../engine/tools.ts";
import { useLink } from "../../engine/useLink.ts";
import { fromRows, portable, wholeRows } from "../../storage/decks/deckFormat.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { withPictures } from "../../storage/pictureFiles.ts";
import { Button } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { useNotice } from "../../ui/controls/notice.tsx";
import { download } from "../../ui/sharing/files.ts";
import { LinkCard } from "../../ui/sharing/LinkCard.tsx";

export function ShareDialog({ deck, onClose }: { deck: StoredDeck; onClose: () => void }) {
  const [problem, showProblem] = useNotice();
  const pictured = deck.pairs.some((pair) => pair.some((face) => face.picture));

  const carried = useMemo(() => portable({ ...deck, ...fromRows(wholeRows(deck)) }), [deck]);
  const link = useLink("decks#deck=", pictured ? null : carried, showProblem);

  const saveCsv = () =>
    callTool("deck-to-csv", { deck: portable(deck), headings: [t`Front`, t`Back`] }).then(
      (text) => download(`${deck.name}.csv`, text, "text/csv"),
      showProblem,
    );
  const saveFile = () =>
    withPictures(portable(deck)).then(
      (file) => download(`${deck.name}.tilenook.json`, JSON.stringify(file)),
      showProblem,
    );

  return (
    <Dialog title={t`Share this deck`} onClose={onClose}>
      {problem}
      {link && <LinkCard link={link} />}
      <p className="soft">
        {link === undefined && t`Making the link…`}
        {link && t`The deck is inside the link, so opening it needs no copy on a server.`}
        {link === null &&
          (pictured
            ? t`Pictures do not fit in a link. Send the deck file instead.`
            : t`This deck does not fit in a link. Send the deck file instead.`)}
      </p>
      <div className="cluster">
        <Button onClick={saveFile}>
          <Download /> {t`Deck file`}
        </Button>
        <Button onClick={saveCsv}>
          <Download /> {t`CSV`}
        </Button>
        <Link className="button" href={`/decks?print=${deck.id}`}>
          <Printer /> {t`Print`}
        </Link>
      </div>
    </Dialog>
  );
}
