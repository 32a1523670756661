const CARDS = ["back", "sun", "back", "back", "back", "sun", "moon", "back", "back"].map(
  (face, place) => ({
    face,
    spot: `translate(${4 + (place % 3) * 32} ${3 + Math.floor(place / 3) * 39})`,
  }),
);

/** The home page's picture of the game. */
export default function MemoryPicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      {CARDS.map(({ face, spot }) => (
        <g key={spot} transform={spot}>
          <rect
            width="28"
            height="35"
            rx="4"
            fill={face === "back" ? "var(--clay)" : "var(--chalk)"}
          />
          {face === "back" && (
            <path
              d="M7 27V16a7 7 0 0 1 14 0v11zM11.5 27V17a2.5 2.5 0 0 1 5 0v10"
              fill="none"
              stroke="var(--chalk)"
              strokeOpacity="0.6"
              strokeWidth="1.3"
            />
          )}
          {face === "sun" && <circle cx="14" cy="17.5" r="8" fill="var(--saffron)" />}
          {face === "moon" && (
            <path d="M15 9a8.5 8.5 0 1 0 7 12 7 7 0 0 1-7-12z" fill="var(--indigo)" />
          )}
        </g>
      ))}
    </svg>
  );
}
