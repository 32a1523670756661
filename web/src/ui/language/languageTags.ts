/** The first wanted language that is offered, as it is or without its region or script. */
export function bestLanguage(wanted: readonly string[], offered: string[]): string | undefined {
  for (const tag of wanted) {
    const parts = tag.toLowerCase().split(/[-_]/);
    for (; parts.length > 0; parts.pop()) {
      const found = offered.find((one) => one.toLowerCase() === parts.join("-"));
      if (found) return found;
    }
  }
}
