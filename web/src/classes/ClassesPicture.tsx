const ROWS = [
  { y: 44, marks: ["teal", "teal"] },
  { y: 66, marks: ["saffron", "teal"] },
  { y: 88, marks: ["teal", "line"] },
];

/** The home page's picture of a markbook. */
export default function ClassesPicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      <rect width="100" height="120" fill="var(--plum)" />
      <rect x="11" y="34" width="78" height="90" rx="6" fill="var(--chalk)" />
      {ROWS.map(({ y, marks: [first, second] }) => (
        <g key={y} transform={`translate(18 ${y})`}>
          <rect y="5" width="22" height="6" rx="3" fill="var(--soot)" />
          <rect x="28" width="16" height="16" rx="4" fill={`var(--${first})`} />
          <rect x="48" width="16" height="16" rx="4" fill={`var(--${second})`} />
        </g>
      ))}
    </svg>
  );
}
