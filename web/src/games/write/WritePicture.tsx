const TILES = [
  { letter: "é", fill: "var(--clay)", x: 9 },
  { letter: "t", fill: "var(--indigo)", x: 37.5 },
];

/** The home page's picture of the game: summer, and the French for it half typed. */
export default function WritePicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      <rect width="100" height="72" fill="var(--teal)" />
      <circle cx="50" cy="39" r="13" fill="var(--saffron)" />
      <circle
        cx="50"
        cy="39"
        r="21"
        fill="none"
        stroke="var(--saffron)"
        strokeWidth="7"
        pathLength="48"
        strokeDasharray="1 3"
      />
      {TILES.map(({ letter, fill, x }) => (
        <g key={letter} transform={`translate(${x} 81)`}>
          <rect width="25" height="29" rx="5" fill={fill} />
          <text x="12.5" y="21.5" fontSize="20" fill="var(--chalk)">
            {letter}
          </text>
        </g>
      ))}
      <rect x="66" y="81" width="25" height="29" rx="5" fill="var(--surface)" />
      <rect x="71" y="86" width="2" height="19" rx="1" fill="var(--ink)" />
    </svg>
  );
}
