import type { MessageDescriptor } from "@lingui/core";
import type { ComponentType } from "react";
import type { DeckGame } from "../deck/deckGame.ts";
import type { Entry, GameRecord, Refusal } from "../engine/generated/core.ts";
import type { OwnGame, Way } from "../engine/generated/rooms.ts";
import type { Save } from "../storage/games/save.ts";
import type { OnDemand } from "../ui/page/onDemand.tsx";
import type { GameClient, GameTypes, Intent } from "./client.ts";
import type { SoloGame, SoloRules } from "./solo.ts";

/** In a room: this player's seat, each seat's name, and where the others are pointing. */
export type Players = {
  seat: number | null;
  names: Record<number, string>;
  cursors: Record<number, [number, number]>;
  point(place: [number, number]): void;
};

export type ViewProps<Game extends GameTypes> = {
  client: GameClient<Game>;
  model: Game["model"];
  /** False in a replay, and for someone who only watches. */
  playable: boolean;
  /** Whether hints and the like are on offer. */
  helps: boolean;
  /** In a room where people share a board. */
  players?: Players;
  /** In solo play: the same client, with all that only solo play can do. */
  solo?: SoloGame<Game>;
  /** In a replay: the fact that comes next, or null at its end. */
  nextFact?: unknown;
  /** In a replay: the entries that have been played so far. */
  past?: Entry[];
};

export type SetupFormProps<Game extends GameTypes> = { solo: SoloGame<Game>; model: Game["model"] };

export type HelpProps<Game extends GameTypes> = {
  solo: SoloGame<Game>;
  onClose(): void;
  /** Opens the game's settings, if it has any. */
  onSettings?(): void;
};

/** `live` is false in a replay, and wherever else help can no longer change the result. */
export type MoreToolsProps<Game extends GameTypes> = { client: GameClient<Game>; live: boolean };

export type RoomOptionsProps<Game extends GameTypes> = {
  way: Way;
  freePlaces: number;
  options: Game["roomOptions"];
  hosting: boolean;
  onChange(changed: Partial<Game["roomOptions"]>): void;
};

/** A step of a replay that is worth a mark on its timeline. */
export type Moment = { step: number; kind: "guess" | "mistake" };

/** All that the rest of the app knows of a game. */
export type GameModule<Game extends GameTypes> = SoloRules<Game> & {
  /** The board and its controls, in a GameLayout. Solo play, replays and rooms all draw this. */
  View: ComponentType<ViewProps<Game>>;
  Help: ComponentType<HelpProps<Game>>;
  /** A dialog for how the player likes the controls. More, Help and a room lead to it. */
  Settings?: ComponentType<{ onClose(): void }>;
  /** Chooses the level in solo play. */
  SetupForm?: ComponentType<SetupFormProps<Game>>;
  RoomOptionsForm?: ComponentType<RoomOptionsProps<Game>>;
  /** The game's own help in the More dialog, which a room offers only if it allows help. */
  MoreTools?: OnDemand<MoreToolsProps<Game>>;
  /** The intent for a `click` that a room kept over a reload. Without this, only sent moves are. */
  intentOf?(click: unknown): Intent<Game>;
  /** The game to start when none is under way and the address asks for none. */
  usualSetup(): Game["setup"];
  /** What a person reads for a save's level key. */
  levelName(save: Pick<Save, "level" | "extra" | "room">): string;
  /** What a person reads for something that a race on a built-in game counts as missed. */
  missedName?(text: string): string;
  /** Sees each game that this player has finished in a room, perhaps more than once. */
  onRoomGame?(game: OwnGame): Promise<void>;
  /** What "New game" does, if not starting the usual setup. */
  newGame?(solo: SoloGame<Game>): unknown;
  /** Starts the game that the address asks for, unless it is the one under way. */
  followAddress?(solo: SoloGame<Game>, query: URLSearchParams): Promise<Refusal | null>;
  /** Says whether a refusal is so usual in play that it is only spoken, not shown. */
  isRoutine?(code: string): boolean;
  timeline?(record: GameRecord): Promise<{ moments: Moment[]; complete: boolean }>;
  /** The page that makes drills of a replay's mistakes. It finds the record in `history.state`. */
  mistakesPage?: string;
};

// biome-ignore lint/suspicious/noExplicitAny: shared code handles every game alike
export type AnyModule = GameModule<any>;
// biome-ignore lint/suspicious/noExplicitAny: shared code handles every game alike
export type AnySolo = SoloGame<any>;
// biome-ignore lint/suspicious/noExplicitAny: shared code handles every game alike
export type AnyClient = GameClient<any>;

/** What the home page shows of a game, before its module is fetched. */
export type GameEntry = {
  /** The name that Python knows it by, which is also its route. */
  name: string;
  title: MessageDescriptor;
  pitch: MessageDescriptor;
  Picture: ComponentType;
  /** It is begun from a deck's page, so the home page shows it only while it is under way. */
  needsDeck?: boolean;
  /** Other pages that belong to the game. */
  pages?: { href: string; title: MessageDescriptor }[];
  load(): Promise<AnyModule>;
  /** For a game that is played from a deck. */
  loadDeckGame?(): Promise<DeckGame>;
};

/** A colour for each seat. Its name always stands beside it. */
export const seatColour = (seat: number) => `hsl(${(20 + seat * 137.5) % 360} 75% 62%)`;
