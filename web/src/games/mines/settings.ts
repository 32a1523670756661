// How the player likes the controls. Help has a control for each.
import { oneOf, Preference } from "../../lib/preference.ts";

export const chording = new Preference<boolean>("mines-chording", true);
/** Whether a left click on a number chords. In the classic game it does nothing. */
export const clickChords = new Preference<boolean>("mines-click-chords", true);

export const LONG_PRESS_CHOICES = [150, 250, 380, 500, 750, 1000];
export const longPressMs = new Preference<number>(
  "mines-long-press",
  380,
  oneOf(LONG_PRESS_CHOICES),
);
