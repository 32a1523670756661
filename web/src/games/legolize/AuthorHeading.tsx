import { t } from "@lingui/core/macro";
import { Pencil } from "lucide-react";
import { useEffect, useState } from "react";
import { Preference } from "../../lib/preference.ts";
import { useStore } from "../../lib/store.ts";
import { Button, Field, IconButton } from "../../ui/controls/controls.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import { GIVEN_AUTHOR } from "./author.ts";

// Kept under the given name, so that an edit never hides a new one, or another bundle's.
const edited = new Preference<string>(`legolize-author:${GIVEN_AUTHOR}`, "");

/** The author's name: the page's heading, and the start of its title. */
export function AuthorHeading({ step }: { step: number }) {
  const name = useStore(edited) || GIVEN_AUTHOR || "";
  const [editing, setEditing] = useState(false);

  const title = t`${name} · Legolize, step ${step}`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  function save(fields: FormData): void {
    edited.set(`${fields.get("name")}`.trim());
    setEditing(false);
  }

  return (
    <div className="author">
      <h1 dir="auto">{name}</h1>
      <IconButton icon={Pencil} label={t`Edit the name`} onClick={() => setEditing(true)} />
      {editing && (
        <Dialog title={t`Author`} onClose={() => setEditing(false)}>
          <form className="stack" action={save}>
            <Field
              label={t`Full name`}
              name="name"
              defaultValue={name}
              maxLength={100}
              data-first-focus
            />
            <Button type="submit" primary>
              {t`Save`}
            </Button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
