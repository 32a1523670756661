// How the player likes the controls. The Settings dialog has a control for each.
import { oneOf, Preference } from "../../lib/preference.ts";

export const chording = new Preference<boolean>("mines-chording", true);
/** Whether a left click on a number chords. In the classic game it does nothing. */
export const clickChords = new Preference<boolean>("mines-click-chords", true);
export const tapFlags = new Preference<boolean>("mines-tap-flags", false);
export const dimsFinished = new Preference<boolean>("mines-dim-finished", false);

export const LONG_PRESS_CHOICES = [150, 250, 380, 500, 750, 1000];
export const longPressMs = new Preference<number>(
  "mines-long-press",
  380,
  oneOf(LONG_PRESS_CHOICES),
);
