const ROWS = ["#####", "##F##", "F211#", "11 1#", "   1F", "   11"].map((row) => [...row]);
const DIGIT_COLOURS: Record<string, string> = { 1: "var(--indigo)", 2: "var(--accent)" };

function Tile({ mark }: { mark: string }) {
  if (mark !== "#" && mark !== "F") {
    return (
      <>
        <rect x="0.5" y="0.5" width="19" height="19" rx="2" fill="var(--surface)" />
        <text x="10" y="14.5" fontSize="13" fill={DIGIT_COLOURS[mark]}>
          {mark}
        </text>
      </>
    );
  }
  return (
    <>
      <rect x="0.7" y="0.7" width="18.6" height="18.6" rx="3.5" fill="var(--teal-lip)" />
      <rect x="0.7" y="0.7" width="18.6" height="17" rx="3.5" fill="var(--teal)" />
      {mark === "F" && (
        <>
          <path d="M7 4l8.5 3.3L7 10.6z" fill="var(--saffron)" />
          <path d="M7 4v10.5" stroke="var(--chalk)" strokeWidth="1.4" strokeLinecap="round" />
        </>
      )}
    </>
  );
}

/** The home page's picture of the game. */
export default function MinesPicture() {
  const tiles = ROWS.flatMap((marks, row) =>
    marks.map((mark, col) => ({ mark, place: `translate(${col * 20} ${row * 20})` })),
  );
  return (
    <svg viewBox="0 0 100 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {tiles.map(({ mark, place }) => (
        <g key={place} transform={place}>
          <Tile mark={mark} />
        </g>
      ))}
    </svg>
  );
}
