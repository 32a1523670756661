import { t } from "@lingui/core/macro";
import { useState } from "react";
import { SilenceNote } from "../../deck/speech/heard.tsx";
import type { Deck } from "../../engine/generated/deck.ts";
import type { StoredDeck } from "../../storage/decks/decks.ts";
import { Button, Field, Select, Switch } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { i18n } from "../../ui/language/i18n.ts";
import { languageName, listOf } from "../../ui/language/words.ts";
import { SIDES, type Side, withSide } from "../sides.ts";
import { Rivals } from "./Rivals.tsx";

const TAGS =
  "ar bg ca cs cy da de el en es fa fi fr ga he hi hr hu id it ja ko la nl no pl pt ro ru sk sv sw th tr uk ur vi zh";

/** The names of the languages that a side can have, by tag and in alphabetical order. */
function languageNames(): Record<string, string> {
  const named = TAGS.split(" ").map((tag) => [tag, languageName(tag)] as const);
  named.sort((a, b) => a[1].localeCompare(b[1], i18n.locale));
  return Object.fromEntries([["", t`Not set`], ...named]);
}

type SettingsProps = { deck: Deck; onChange: (part: Partial<Deck>) => void };

type NameProps = { deck: StoredDeck; onName: (name: string, replaces: string[]) => void };

/** A deck's languages, and how its cards are shown. */
export function DeckSettings({ deck, onChange }: SettingsProps) {
  const [languages] = useState(languageNames);
  const [asking, setAsking] = useState<Side | null>(null);

  function setSide(side: Side, language: string, isHeard: boolean): void {
    // A card cannot be heard in no language.
    const heard = withSide(deck.heard ?? [false, false], side, isHeard && language !== "");
    onChange({
      languages: withSide(deck.languages, side, language),
      heard: heard.includes(true) ? heard : undefined,
    });
  }

  return (
    <>
      <details>
        <summary>
          {t`Languages and cards`}{" "}
          <span className="soft">
            {listOf([...new Set(deck.languages)].filter(Boolean).map((tag) => languageName(tag)))}
          </span>
        </summary>
        <div className="panel deck-settings">
          {SIDES.map((side) => {
            const [language, isHeard] = [deck.languages[side], deck.heard?.[side] ?? false];
            return (
              <div key={side}>
                <Select
                  label={side === 0 ? t`Front language` : t`Back language`}
                  options={{ [language]: languageName(language), ...languages }}
                  value={language}
                  onChange={(tag) => setSide(side, tag, isHeard)}
                />
                <Switch
                  label={side === 0 ? t`Fronts are only heard` : t`Backs are only heard`}
                  on={isHeard}
                  onChange={(on) =>
                    on && !language ? setAsking(side) : setSide(side, language, on)
                  }
                />
              </div>
            );
          })}
          <Switch
            label={t`Two card backs`}
            on={deck.sided}
            onChange={(sided) => onChange({ sided })}
          />
        </div>
      </details>
      {deck.heard && (
        <SilenceNote languages={deck.languages.filter((tag, side) => tag && deck.heard?.[side])} />
      )}
      <TwinsSwitch deck={deck} onChange={onChange} />
      {asking !== null && (
        <SideLanguageDialog
          side={asking}
          languages={languages}
          onChoose={(language) => setSide(asking, language, true)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

export function TwinsSwitch({ deck: { pairs, twins = false }, onChange }: SettingsProps) {
  if (pairs.every(([front, back]) => !front.picture === !back.picture)) return null;
  const change = (on: boolean) => onChange({ twins: on || undefined });
  return <Switch label={t`Two copies of each picture`} on={twins} onChange={change} />;
}

/** While the field is empty, the deck keeps the name that it had before this edit. */
export function NameField({ deck: { name, rivals }, onName }: NameProps) {
  const [edit, setEdit] = useState<{ before: string; typed: string } | null>(null);
  const before = edit?.before ?? name;
  const written = edit?.typed.trim() || before;
  return (
    <div>
      <Field
        label={t`Name`}
        dir="auto"
        value={edit?.typed ?? name}
        placeholder={before}
        onChange={({ target: { value } }) => {
          setEdit({ before, typed: value });
          onName(value.trim() || before, [written]);
        }}
        onBlur={() => setEdit(null)}
      />
      <Rivals
        shown={{ text: written }}
        all={[name, ...(rivals?.name ?? [])].map((text) => ({ text }))}
        onWrite={(face, replaces) => {
          setEdit(null);
          onName(
            face.text,
            replaces.map(({ text }) => text),
          );
        }}
      />
    </div>
  );
}

type SideLanguageDialogProps = {
  side: Side;
  languages: Record<string, string>;
  onChoose: (language: string) => void;
  onClose: () => void;
};

function SideLanguageDialog({ side, languages, onChoose, onClose }: SideLanguageDialogProps) {
  const [language, setLanguage] = useState("");
  return (
    <Dialog
      title={
        side === 0 ? t`Which language are the fronts in?` : t`Which language are the backs in?`
      }
      onClose={onClose}
    >
      <p className="soft">{t`A heard card is spoken by this device’s voice for its language.`}</p>
      <Select label={t`Language`} options={languages} value={language} onChange={setLanguage} />
      <Button
        primary
        disabled={!language}
        onClickCapture={dropSecondClick}
        onClick={() => {
          onChoose(language);
          onClose();
        }}
      >
        {t`Use this language`}
      </Button>
    </Dialog>
  );
}
