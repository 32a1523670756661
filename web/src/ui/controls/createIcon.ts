import type { IconNode, LucideProps } from "lucide-react";
import { createElement } from "react";

const PEN = {
  xmlns: "http://www.w3.org/2000/svg",
  width: 24,
  height: 24,
  viewBox: "0 0 24 24",
  fill: "none",
  stroke: "currentColor",
  strokeWidth: 2,
  strokeLinecap: "round",
  strokeLinejoin: "round",
} as const;

/** Draws an icon as Lucide does. Its size and colour are left to the styles. */
export default function createIcon({ name, node }: { name: string; node: IconNode }) {
  // biome-ignore lint/correctness/noComponentHookFactories: each icon is made once, as its file loads
  const Icon = ({ className = "", ...props }: LucideProps) =>
    createElement(
      "svg",
      {
        ...PEN,
        className: `lucide lucide-${name} ${className}`,
        "aria-hidden": props["aria-label"] ? undefined : true,
        ...props,
      },
      ...node.map(([tag, attributes]) => createElement(tag, attributes)),
    );
  return Icon;
}
