import { msg, t } from "@lingui/core/macro";
import type { Use, Way } from "../../engine/generated/rooms.ts";
import { findGame } from "../../play/registry.ts";
import { say } from "../../ui/language/language.ts";

export const gameTitle = (game = "") => say(findGame(game)?.title ?? msg`Room`);

export const WAY_NAMES = {
  together: msg`Together`,
  turns: msg`In turns`,
  race: msg`Race`,
  alone: msg`Alone`,
} satisfies Record<Way, unknown>;

export const USE_NAMES = {
  friends: msg`With friends`,
  class: msg`Lesson`,
  homework: msg`Homework`,
} satisfies Record<Use, unknown>;

/** One line about a way to play, which takes at most this many players. */
export function describeWay(way: Way, most: number): string {
  return {
    together: t`Up to ${most} on one board.`,
    turns: t`Up to ${most} at one table, computers included.`,
    race: t`Up to ${most}, each with the same deal.`,
    alone: t`A private room, where the server runs the rules.`,
  }[way];
}
