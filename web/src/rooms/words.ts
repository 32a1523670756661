import type { Way } from "../engine/generated/rooms.ts";

export const WAY_NAMES: Record<Way, string> = {
  together: "Together",
  turns: "In turns",
  race: "Race",
  alone: "Alone",
};
