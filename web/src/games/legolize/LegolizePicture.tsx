const BRICKS = [
  { x: 0, y: 0, width: 100, fill: "var(--clay)" },
  { x: 0, y: 30, width: 50, fill: "var(--indigo)" },
  { x: 50, y: 30, width: 50, fill: "var(--saffron)" },
  { x: 0, y: 60, width: 25, fill: "var(--teal)" },
  { x: 25, y: 60, width: 75, fill: "var(--plum)" },
  { x: 0, y: 90, width: 75, fill: "var(--saffron)" },
  { x: 75, y: 90, width: 25, fill: "var(--clay)" },
];

/** The home page's picture of the steps. */
export default function LegolizePicture() {
  return (
    <svg viewBox="0 0 100 120" aria-hidden="true">
      {BRICKS.map(({ x, y, width, fill }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <rect x="1" y="1" width={width - 2} height="28" rx="3" fill={fill} />
          <path
            d={`M12.5 15h${width - 24}`}
            stroke="#fff5"
            strokeWidth="11"
            strokeDasharray="0 25"
            strokeLinecap="round"
          />
        </g>
      ))}
    </svg>
  );
}
