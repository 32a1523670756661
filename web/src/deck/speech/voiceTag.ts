function localeOf(tag: string): Intl.Locale | undefined {
  try {
    // Android writes de_DE or zh_CN_#Hans, and Norwegian voices are listed as Bokmål.
    const standard = tag.replace(/_#.*/, "").replaceAll("_", "-");
    return new Intl.Locale(standard.replace(/^no\b/, "nb")).maximize();
  } catch {
    return undefined;
  }
}

/** Of the voices' language tags, the best for a language: its own or usual region, or else any. */
export function voiceTag(language: string, tags: string[]): string | undefined {
  const wanted = localeOf(language);
  if (!wanted) return undefined;
  const voices = [...new Set(tags)]
    .map(localeOf)
    .filter((one) => one?.language === wanted.language);
  const best = voices.find((one) => one?.region === wanted.region) ?? voices[0];
  return best && [best.language, best.region].filter(Boolean).join("-");
}
