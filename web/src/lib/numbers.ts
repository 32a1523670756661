/** `value` held between two bounds. If they cross, the lower one wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The whole numbers from `start` up to, but not including, `end`. */
export function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** Turns the digits of Arabic, Persian and full-width keyboards into 0 to 9. */
export function plainDigits(text: string): string {
  // Each of these sets starts at a multiple of 16.
  return text.replace(/[٠-٩۰-۹０-９]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
}

/**
 * Reads a typed number, whose thousands may be set apart: "9000", "9,000", "9.000" or "9 000".
 * Anything else stays text, for the rules to refuse in their own words.
 */
export function typedNumber(text: string): number | string {
  const typed = plainDigits(text).normalize("NFKC").trim();
  const isWhole = /^(\d{1,15}|[1-9]\d{0,2}([,.'’_ ٬])\d{3}(\2\d{3}){0,3})$/.test(typed);
  return isWhole ? Number(typed.replace(/\D/g, "")) : text;
}
