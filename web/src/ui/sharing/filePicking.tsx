import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { Button } from "../controls/controls.tsx";

type OnFiles = (files: File[]) => void;

/** Props that make an element take dropped files. */
export function useDrop(onFiles: OnFiles) {
  const [over, setOver] = useState(false);
  const hasFiles = (event: DragEvent) => event.dataTransfer.types.includes("Files");
  return {
    "data-dropping": over,
    onDragOver(event: DragEvent) {
      if (!hasFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      if (!hasFiles(event)) return;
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
