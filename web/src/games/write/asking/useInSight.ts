import { useEffect, useRef } from "react";

/** When a phone's keyboard leaves too little room, scrolls the element's top to that of the screen. */
export function useInSight(renewedBy: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each question has its own height
  useEffect(() => {
    const seen = visualViewport;
    function bringIntoSight(): void {
      const box = ref.current?.getBoundingClientRect();
      if (!box || !seen || !ref.current?.contains(document.activeElement)) return;
      if (box.top < seen.offsetTop || box.bottom > seen.offsetTop + seen.height)
        ref.current.scrollIntoView({ block: box.height < seen.height ? "nearest" : "start" });
    }
    requestAnimationFrame(bringIntoSight);
    seen?.addEventListener("resize", bringIntoSight);
    return () => seen?.removeEventListener("resize", bringIntoSight);
  }, [renewedBy]);
  return ref;
}
