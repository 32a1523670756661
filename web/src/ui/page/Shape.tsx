import { useId } from "react";

const OUTLINES: Record<string, string> = {
  circle: "M20 4a16 16 0 1 0 0 32 16 16 0 0 0 0-32z",
  triangle: "M20 5 37 34H3z",
  square: "M6 6h28v28H6z",
  star: "m20 3 5.3 11.2 12.2 1.6-9 8.4 2.3 12.1L20 30.4 9.2 36.3l2.3-12.1-9-8.4 12.2-1.6z",
  heart: "M20 35C-7 17 9-2 20 12 31-2 47 17 20 35z",
  cross: "M14 4h12v10h10v12H26v10H14V26H4V14h10z",
  moon: "M22 4a16 16 0 1 0 13 23A13.5 13.5 0 0 1 22 4z",
  diamond: "M20 2 34 20 20 38 6 20z",
  arrow: "M4 14h15V5l17 15-17 15v-9H4z",
  drop: "M20 3C27 13 33 18 33 25a13 12 0 0 1-26 0C7 18 13 13 20 3z",
};

const FILLS: Record<string, string> = {
  solid: "M0 0h8v8H0z",
  hollow: "",
  striped: "M0 0h8v2H0zM0 4h8v2H0z",
  dotted: "M2 .7a1.3 1.3 0 1 0 .01 0zM6 4.7a1.3 1.3 0 1 0 .01 0z",
  checked: "M0 0h4v4H0zM4 4h4v4H4z",
};

/** Draws a shape from a name such as "striped star". No two differ only in colour. */
export function Shape({ name }: { name: string }) {
  const [fill = "", outline = ""] = name.split(" ");
  const pattern = useId();
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true" fill="currentColor">
      <pattern id={pattern} width="8" height="8" patternUnits="userSpaceOnUse">
        <path d={FILLS[fill]} />
      </pattern>
      <path
        d={OUTLINES[outline]}
        fill={fill === "solid" ? undefined : `url("#${pattern}")`}
        stroke="currentColor"
        strokeWidth="2.2"
        strokeLinejoin="round"
      />
    </svg>
  );
}
