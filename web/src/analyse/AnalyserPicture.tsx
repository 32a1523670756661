import { numeral } from "../ui/language/words.ts";

/** The home page's picture: a cell's odds under a magnifying glass. */
export default function AnalyserPicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      <rect width="100" height="120" fill="var(--plum)" />
      <path d="M68 82l20 24" stroke="var(--saffron)" strokeWidth="10" strokeLinecap="round" />
      <circle cx="48" cy="58" r="31" fill="var(--chalk)" stroke="var(--saffron)" strokeWidth="7" />
      <text x="48" y="66" fontSize="22" fill="var(--soot)">
        {numeral(1 / 3, { style: "percent" })}
      </text>
    </svg>
  );
}
