import { X } from "lucide-react";
import { download } from "../storage/files.ts";
import { troubles } from "../storage/trouble.ts";
import { useStore } from "../store.ts";
import { Button, IconButton } from "../ui/controls.tsx";

/** The oldest trouble with storage that has not been dismissed. */
export function Troubles() {
  const [trouble, ...others] = useStore(troubles);
  if (!trouble) return null;
  const save = () => download("tilenook-set-aside.json", JSON.stringify(trouble.unreadable));
  return (
    <div className="banner" role="status" aria-label="Storage">
      <p>{trouble.text}</p>
      {trouble.unreadable !== undefined && <Button onClick={save}>Download it</Button>}
      <IconButton icon={X} label="Dismiss" onClick={() => troubles.set(others)} />
    </div>
  );
}
