import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "../controls/controls.tsx";

type OnFiles = (files: File[]) => void;

/** Takes the files that are dropped anywhere in the window, while there is an `onFiles`. */
export function useDropAnywhere(onFiles: OnFiles | undefined): void {
  const take = useEffectEvent((files: File[]) => onFiles?.(files));
  const wanted = onFiles !== undefined;
  useEffect(() => {
    if (!wanted) return;
    const mark = (over: boolean) => document.body.toggleAttribute("data-dropping", over);
    function onDrag(event: globalThis.DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      mark(event.type === "dragover");
      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length > 0) take(files);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, onDrag, { signal: listening.signal });
    return () => {
      listening.abort();
      mark(false);
    };
  }, [wanted]);
}

/** Props that make an element take a dropped picture. Other files are left to the page. */
export function usePictureDrop(onFiles: OnFiles) {
  const [over, setOver] = useState(false);
  const hasPicture = ({ dataTransfer }: DragEvent) =>
    [...dataTransfer.items].some(({ type }) => type.startsWith("image/"));
  return {
    "data-dropping": over,
    onDragOver(event: DragEvent) {
      if (!hasPicture(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      if (!hasPicture(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(false);
      onFiles([...event.dataTransfer.files]);
    },
  };
}

type FileButtonProps = {
  onFiles: OnFiles;
  accept?: string;
  multiple?: boolean;
  /** For a button that shows only an icon. */
  label?: string;
  children: ReactNode;
};

export function FileButton({ onFiles, label, children, ...kinds }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        className={label && "icon"}
        aria-label={label}
        title={label}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...kinds}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Without this, choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
