import { t } from "@lingui/core/macro";
import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import { engine } from "../../engine/engine.ts";
import type { GameRecord } from "../../engine/generated/core.ts";
import { callTool } from "../../engine/tools.ts";
import { useFragment } from "../../lib/address.ts";
import { useStore } from "../../lib/store.ts";
import { readChallenge, timeToBeatText } from "../../play/challenge.ts";
import { declarationOf, FILE_READERS } from "../../play/declarations.ts";
import type { AnyModule } from "../../play/module.ts";
import { findGame } from "../../play/registry.ts";
import { machineFor } from "../../play/useSolo.ts";
import { gameOf } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { takeInRecord } from "../../storage/pictureFiles.ts";
import { say } from "../../ui/language/language.ts";
import { messageOf, numeral } from "../../ui/language/words.ts";
import { DeadEnd } from "../../ui/page/Page.tsx";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { importReplays } from "../importing/importing.ts";
import { earlierTries, readBoardLink } from "./boardLink.ts";
import { openedReplay } from "./openedReplay.ts";
import { goToSave, hasMoves, openFile, playRecord } from "./opening.ts";
import { useOpening } from "./useOpening.ts";
import { Viewer } from "./Viewer.tsx";

type Shown = { record: GameRecord; name: string; module: AnyModule; key: number };

async function find(id: string | null, fragment: string, opened?: GameRecord) {
  if (fragment) {
    const board = await readBoardLink(fragment);
    if (board && findGame(gameOf(board))) return board;
    return callTool("record-from-fragment", fragment).then(takeInRecord);
  }
  if (id === null) return opened;
  if (!(await saves.all()).some((save) => save.id === id))
    throw new Error(t`That game is not on this device.`);
  return saves.readRecord(id);
}

function invitation(): string {
  const offered = FILE_READERS.filter(({ game }) => findGame(game));
  return (
    offered.map(({ to_open }) => say(to_open)).join(" ") || t`Open a game that was saved as a file.`
  );
}

/** A replay from the history (?save=), from a link (#), or from a file that was just opened. */
export default function ReplayPage() {
  const id = useSearchParams()[0].get("save");
  const opened = openedReplay(useHistoryState());
  const fragment = useFragment();
  const [shown, setShown] = useState<Shown | string | null>(null);
  useOpening();

  useEffect(() => {
    let wanted = true;
    async function load(): Promise<Shown | string | null> {
      const record = await find(id, fragment, opened?.record);
      const game = record && findGame(gameOf(record));
      if (!record) return invitation();
      if (!game) return t`This server offers only the word games.`;
      const module = await game.load();
      if (hasMoves(record)) return { record, name: say(game.title), module, key: Date.now() };
      const timeToBeat = readChallenge(location.search);
      const board = Object(record.setup).practice
        ? record
        : await callTool("practice", { record, to: null });
      const level = await machineFor(game.name, module).levelOf(board);
      const { unfinished, ...known } = timeToBeat
        ? await earlierTries(saves, board, level, timeToBeat)
        : {};
      if (!wanted) return null;
      if (unfinished) goToSave(unfinished, true);
      else playRecord(board, { level, timeToBeat, ...known }, true);
      return null;
    }
    setShown(null);
    load()
      .catch(messageOf)
      .then((found) => wanted && setShown(found));
    return () => {
      wanted = false;
    };
  }, [id, fragment, opened]);

  function take(files: File[]): void {
    const [file, another] = files;
    if (another) importReplays(files);
    else if (file) openFile(file).catch((error) => setShown(messageOf(error)));
  }

  if (shown && typeof shown === "object") {
    const { key, ...props } = shown;
    const file = id === null && !fragment ? opened?.file : undefined;
    const onImport =
      file && declarationOf(gameOf(shown.record)).files ? () => importReplays([file]) : undefined;
    return <Viewer key={key} {...props} onRefused={setShown} onImport={onImport} />;
  }
  if (shown === null && (id !== null || fragment || opened)) return <Opening />;
  return (
    <DeadEnd title={t`Replay`} message={shown ?? invitation()}>
      <div className="cluster">
        <FileButton multiple onFiles={take}>
          <FileUp /> {t`Open a file`}
        </FileButton>
        <Link className="button" href="/stats">
          {t`Your games`}
        </Link>
      </div>
    </DeadEnd>
  );
}

/** With no server to stand in, this lasts until the engine has loaded. */
function Opening() {
  const status = useStore(engine.status);
  const challenge = readChallenge(location.search);
  const percent = status.phase === "loading" && numeral(status.done, { style: "percent" });
  const progress = percent ? t`Loading the game: ${percent}` : t`Opening…`;
  if (!challenge) return <DeadEnd title={t`Replay`} message={progress} />;
  return (
    <DeadEnd title={t`Beat my time`} message={timeToBeatText(challenge)}>
      <p className="soft">{progress}</p>
    </DeadEnd>
  );
}
