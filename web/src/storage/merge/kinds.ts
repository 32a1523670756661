import { deckKind } from "../decks/deckKind.ts";
import { Reviews, reviews } from "../decks/reviews.ts";
import { type Device, device as ofPage } from "../device.ts";
import { SaveStore, saves } from "../games/saves.ts";
import { Pictures, pictures } from "../pictures.ts";
import { gameKind } from "./games.ts";
import type { Kind } from "./items.ts";
import { pictureKind } from "./pictures.ts";
import { reviewKind } from "./reviews.ts";
import { seatKind } from "./seats.ts";
import { settingKind } from "./settings.ts";

/** By the names that begin their keys, with what a new device needs most first. */
export function kindsOn(device: Device): Map<string, Kind> {
  const isPage = device === ofPage;
  return new Map([
    ["setting", settingKind(device)],
    ["seat", seatKind(device)],
    ["deck", deckKind(device)],
    ["reviews", reviewKind(device, isPage ? reviews : new Reviews(device))],
    ["picture", pictureKind(device, isPage ? pictures : new Pictures(device))],
    ["game", gameKind(device, isPage ? saves : new SaveStore(device))],
  ]);
}
