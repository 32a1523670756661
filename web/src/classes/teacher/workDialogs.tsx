// Homework and lessons that begin on a class's page, and so have to ask for the deck.
import { t } from "@lingui/core/macro";
import { useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import { HomeworkDialog } from "../../decks/teaching/HomeworkDialog.tsx";
import { sourceOf } from "../../decks/teaching/task.ts";
import { useDeckGames } from "../../decks/useDeckGames.ts";
import { createRoom } from "../../play/roomRequests.ts";
import { classKey } from "../../storage/classKeys.ts";
import { decks, deckWithId, lastChangedFirst } from "../../storage/decks/decks.ts";
import { useCollection } from "../../storage/useCollection.ts";
import { Select } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import type { ClassMarks } from "../connection.ts";
import type { Teaching } from "./context.ts";
import { FormDialog } from "./FormDialog.tsx";

type Props = Teaching & { onClose(): void };

/** Until the marks have come, it must be assumed that someone has. */
export const hasBegun = (marks: ClassMarks | null) =>
  !marks || [...marks.values()].some((row) => row.size > 0);

/** `deck` is null while the decks are being read, and undefined if there are none. */
function useDeckChoice(usual = "") {
  const all = useCollection(decks)?.toSorted(lastChangedFirst) ?? null;
  const [id, setId] = useState(usual);
  const deck = all && (deckWithId(all, id) ?? all[0]);
  const menu = deck && (
    <Select
      label={t`Deck`}
      options={Object.fromEntries(all.map(({ id, name }) => [id, name]))}
      value={deck.id}
      onChange={setId}
    />
  );
  return { deck, menu };
}

function NoDecks({ title, onClose }: { title: string; onClose(): void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{t`There is no deck on this device yet. Paste a word list, and save it.`}</p>
      <Link className="button primary" href="/decks">{t`Decks`}</Link>
    </Dialog>
  );
}

/** Homework without a class is replaced under the same link, unless a pupil has begun it. */
export function NewHomeworkDialog({ connection, view, onClose }: Props) {
  const { deck, menu } = useDeckChoice(classKey(connection.code).get()?.deck);
  const source = useMemo(() => deck && sourceOf(deck), [deck]);
  const [replaced] = useState(view.admits === "name" ? view.work : []);
  function replace(_: string[], name: string): void {
    if (replaced.length === 0 || hasBegun(connection.marks.get())) return;
    for (const { room } of replaced) void connection.command({ kind: "delete-work", room });
    void connection.command({ kind: "rename-class", name });
  }
  if (source === null) return null;
  if (!source) return <NoDecks title={t`Set homework`} onClose={onClose} />;
  return (
    <HomeworkDialog
      source={source}
      forClass={connection.code}
      closesAt={replaced[0]?.closes_at}
      onSet={replace}
      onClose={onClose}
    >
      {menu}
    </HomeworkDialog>
  );
}

export function LessonDialog({ connection: { code, token }, onClose }: Props) {
  const { deck, menu } = useDeckChoice();
  const [game] = useDeckGames();
  const [, navigate] = useLocation();
  if (deck === null) return null;
  if (!deck) return <NoDecks title={t`Play a lesson`} onClose={onClose} />;

  const open = async () => {
    const room = { game: game.name, way: "race", use: "class", title: deck.name } as const;
    const setup = game.lessonSetup(deck);
    navigate(`/room/${await createRoom({ ...room, setup, class_code: code }, token)}`);
  };
  return (
    <FormDialog
      title={t`Play a lesson`}
      action={t`Open the lesson`}
      onSubmit={open}
      onClose={onClose}
    >
      {menu}
      <p className="soft">{t`Pupils find it on their page of this class, and play under their own names.`}</p>
    </FormDialog>
  );
}
