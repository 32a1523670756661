import { oneOf, Preference } from "../../lib/preference.ts";
import { Store } from "../../lib/store.ts";

type Theme = "light" | "dark";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemDark.matches ? "dark" : "light");
const chosen = new Preference<Theme | null>("theme", null, oneOf(["light", "dark", null]));

/** The theme on screen. */
export const theme = new Store<Theme>(chosen.get() ?? systemTheme());

export function followTheme(): void {
  const apply = () => {
    const current = chosen.get() ?? systemTheme();
    document.documentElement.dataset.theme = current;
    theme.set(current);
  };
  apply();
  chosen.subscribe(apply);
  systemDark.addEventListener("change", apply);
}

/** Switches theme. Switching to the system's own goes back to following the system. */
export function toggleTheme(): void {
  const other = theme.get() === "dark" ? "light" : "dark";
  chosen.set(other === systemTheme() ? null : other);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
