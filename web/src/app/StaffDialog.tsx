import { t } from "@lingui/core/macro";
import { useRef } from "react";
import { FormDialog } from "../classes/teacher/FormDialog.tsx";
import { ask } from "../play/roomRequests.ts";
import { Field } from "../ui/controls/controls.tsx";

type Props = { onSignIn(): void; onClose(): void };

export default function StaffDialog({ onSignIn, onClose }: Props) {
  const field = useRef<HTMLInputElement>(null);

  async function signIn(): Promise<void> {
    // A wrong password cannot be seen to be mended, so the next one replaces it.
    field.current?.select();
    await ask("staff", { password: field.current?.value });
    onSignIn();
  }

  return (
    <FormDialog title={t`For staff`} action={t`Continue`} onSubmit={signIn} onClose={onClose}>
      <p>{t`Here only staff can make a class, homework or a room.`}</p>
      <Field
        ref={field}
        label={t`Staff password`}
        hint={t`This browser asks only once. Pupils join without it.`}
        type="password"
        autoComplete="current-password"
        required
        data-first-focus
      />
    </FormDialog>
  );
}
