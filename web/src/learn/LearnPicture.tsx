/** The home page's picture: the pattern 1-2-1, under the two mines that it proves. */
export default function LearnPicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      <rect width="100" height="120" fill="var(--saffron)" />
      {[1, 2, 1].map((number, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the columns never move
        <g key={at} transform={`translate(${6 + at * 30} 40)`}>
          <rect width="28" height="28" rx="5" fill="var(--teal-lip)" />
          {number === 1 && <path d="M9 22V6l13 5-10 4v7z" fill="var(--chalk)" />}
          <rect y="30" width="28" height="28" rx="5" fill="var(--chalk)" />
          <text x="14" y="52" fontSize="22" fill="var(--soot)">
            {number}
          </text>
        </g>
      ))}
    </svg>
  );
}
