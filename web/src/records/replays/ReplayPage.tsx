import { t } from "@lingui/core/macro";
import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { useHistoryState } from "wouter/use-browser-location";
import type { GameRecord } from "../../engine/generated/core.ts";
import { callTool } from "../../engine/tools.ts";
import { useFragment } from "../../lib/address.ts";
import { readChallenge } from "../../play/challenge.ts";
import { declarationOf, FILE_READERS } from "../../play/declarations.ts";
import type { AnyModule } from "../../play/module.ts";
import { findGame } from "../../play/registry.ts";
import { gameOf } from "../../storage/games/save.ts";
import { saves } from "../../storage/games/saves.ts";
import { takeInRecord } from "../../storage/pictureFiles.ts";
import { say } from "../../ui/language/language.ts";
import { messageOf } from "../../ui/language/words.ts";
import { DeadEnd } from "../../ui/page/Page.tsx";
import { FileButton } from "../../ui/sharing/filePicking.tsx";
import { importReplays } from "../importing/importing.ts";
import { openedReplay } from "./openedReplay.ts";
import { hasMoves, openFile, practise } from "./opening.ts";
import { useOpening } from "./useOpening.ts";
import { Viewer } from "./Viewer.tsx";

type Shown = { record: GameRecord; name: string; module: AnyModule; key: number };

async function find(id: string | null, fragment: string, opened?: GameRecord) {
  if (fragment) return callTool("record-from-fragment", fragment).then(takeInRecord);
  if (id === null) return opened;
  if (!(await saves.all()).some((save) => save.id === id))
    throw new Error(t`That game is not on this device.`);
  return saves.readRecord(id);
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
      if (!record || !game) return FILE_READERS.map(({ to_open }) => say(to_open)).join(" ");
      if (hasMoves(record))
        return { record, name: say(game.title), module: await game.load(), key: Date.now() };
      if (wanted)
        await practise(record, null, { timeToBeat: readChallenge(location.search) }, true);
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
  return (
    <DeadEnd title={t`Replay`} message={shown ?? t`Opening…`}>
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
