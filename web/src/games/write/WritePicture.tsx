const TILES = [
  { letter: "M8 17h9.5a5 5 0 1 0-1.5 4M12 8l3-3", fill: "var(--clay)", x: 9 },
  { letter: "M11.5 7v12q0 4 5 3M8 12h8.5", fill: "var(--indigo)", x: 37.5 },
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
          <path
            d={letter}
            fill="none"
            stroke="var(--chalk)"
            strokeWidth="2.6"
            strokeLinecap="round"
          />
        </g>
      ))}
      <rect x="66" y="81" width="25" height="29" rx="5" fill="var(--surface)" />
      <rect x="71" y="86" width="2" height="19" rx="1" fill="var(--ink)" />
    </svg>
  );
}
