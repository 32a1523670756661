import { t } from "@lingui/core/macro";

const cards = () => [
  { text: t`cat`, spot: "translate(8 26) rotate(-7)" },
  {
    text: t({ message: "猫", comment: "“cat” in a language other than the page’s." }),
    spot: "translate(54 22) rotate(6)",
  },
  { text: t`sun`, spot: "translate(11 71) rotate(4)" },
  {
    text: t({ message: "sol", comment: "“sun” in a language other than the page’s." }),
    spot: "translate(52 74) rotate(-5)",
  },
];

/** The home page's picture of a deck. */
export default function DecksPicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      <rect width="100" height="120" fill="var(--indigo)" />
      {cards().map(({ text, spot }, at) => (
        <g key={text} transform={spot}>
          <rect width="38" height="42" rx="5" fill={at % 2 ? "var(--saffron)" : "var(--chalk)"} />
          <text x="19" y="26" fontSize={Math.min(14, 56 / text.length)} fill="var(--soot)">
            {text}
          </text>
        </g>
      ))}
    </svg>
  );
}
