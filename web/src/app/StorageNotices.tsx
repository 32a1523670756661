import { X } from "lucide-react";
import { useStore } from "../lib/store.ts";
import { troubles } from "../lib/trouble.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { download } from "../ui/files.ts";

/** The oldest trouble with storage that has not been dismissed. */
export function StorageNotices() {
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
