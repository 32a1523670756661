const BLOCKS = [..."BACBCABBBACCABCA"].map((letter, place) => ({
  letter,
  spot: `translate(${2 + (place % 4) * 24} ${22 + Math.floor(place / 4) * 24})`,
}));

const LOOKS: Record<string, { fill: string; symbol: string }> = {
  A: { fill: "var(--clay)", symbol: "M12 7a5 5 0 1 0 .01 0z" },
  B: { fill: "var(--indigo)", symbol: "m12 6.5 5.5 10h-11z" },
  C: { fill: "var(--teal)", symbol: "M7.5 7.5h9v9h-9z" },
};

/** The home page's picture of the game. */
export default function ReflowPicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      {BLOCKS.map(({ letter, spot }) => (
        <g key={spot} transform={spot}>
          <rect x="1.5" y="1.5" width="21" height="21" rx="5" fill={LOOKS[letter]?.fill} />
          <path d={LOOKS[letter]?.symbol} fill="var(--chalk)" />
        </g>
      ))}
      <rect
        x="26"
        y="22"
        width="24"
        height="72"
        rx="6"
        fill="none"
        stroke="var(--saffron)"
        strokeWidth="3"
      />
    </svg>
  );
}
