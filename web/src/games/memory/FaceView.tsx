import "./faces.css";
import { useLayoutEffect, useRef } from "react";
import type { Face } from "../../engine/generated/memory.ts";
import { Store, useStore } from "../../lib/store.ts";
import { Shape } from "../../ui/Shape.tsx";
import { faceText } from "./cardNames.ts";
import { HeardFace } from "./heard.tsx";

const drawings = new Store<Record<string, string>>({});
// Fetched beside the engine, after the table is drawn. Without it, a card shows its name.
import("virtual:card-art").then(
  (art) => drawings.set(art.default),
  () => {},
);

/** A face: its picture, or else its text. */
export function FaceView({ face, described }: { face: Face; described?: boolean }) {
  const [kind, name = ""] = face.picture?.split(":") ?? [];
  const drawing = useStore(drawings)[name];
  if (kind === "shape") return <Shape name={name} />;
  const own = kind === "data";
  const src = own ? face.picture : drawing && `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  if (src)
    return (
      <img
        className="face-picture"
        data-own={own}
        src={src}
        alt={described ? faceText(face) : ""}
      />
    );
  const text = <FittedText key={face.text} face={face} />;
  return face.heard ? <HeardFace face={face}>{text}</HeardFace> : text;
}

const SMALLEST_PX = 9;

function FittedText({ face }: { face: Face }) {
  const text = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = text.current;
    const box = element?.parentElement;
    if (!element || !box) return;
    // An observer also reports the first size, and does so before the paint.
    const observer = new ResizeObserver(() => fitText(element, box));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={text} className="face-text" dir="auto" lang={face.lang}>
      {faceText(face)}
    </span>
  );
}

/** Finds the largest type that fits, breaking words only when no legible size does without. */
function fitText(text: HTMLElement, box: HTMLElement): void {
  const fitsAt = (size: number) => {
    text.style.fontSize = `${size}px`;
    return text.scrollWidth <= text.clientWidth && text.offsetHeight <= box.clientHeight * 0.92;
  };
  text.style.overflowWrap = "normal";
  if (!fitsAt(SMALLEST_PX + 2)) text.style.overflowWrap = "anywhere";
  let [small, large] = [2, Math.min(box.clientWidth, box.clientHeight) * 0.5];
  while (large - small > 0.75) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}
