import { useCallback, useState } from "react";

export type Size = { width: number; height: number };

/** An element's size, and the ref to put on it. It is known before the first paint. */
export function useSize() {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [size, ref] as const;
}
