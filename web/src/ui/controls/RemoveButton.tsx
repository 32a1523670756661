import type { ComponentProps } from "react";
import { IconButton } from "./controls.tsx";
import { dropSecondClick } from "./doubleClick.ts";

/** Removes an item from a list. A double click does not take the next item too. */
export function RemoveButton(props: ComponentProps<typeof IconButton>) {
  return <IconButton {...props} onClickCapture={dropSecondClick} />;
}
