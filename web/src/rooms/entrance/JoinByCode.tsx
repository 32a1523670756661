import "./entrance.css";
import { t } from "@lingui/core/macro";
import { type FormEvent, useState } from "react";
import { useLocation } from "wouter";
import { findRoom } from "../../play/roomRequests.ts";
import { Button, Field } from "../../ui/controls/controls.tsx";
import { useAttempt } from "../../ui/controls/useAttempt.ts";

export function JoinByCode() {
  const [, navigate] = useLocation();
  const [digits, setDigits] = useState("");
  const { attempt, busy, problem } = useAttempt();

  function join(event: FormEvent): void {
    event.preventDefault();
    void attempt(async () => navigate(`/room/${await findRoom(digits)}`));
  }

  return (
    <form className="join-by-code" onSubmit={join}>
      <Field
        label={t`Room code`}
        inputMode="numeric"
        enterKeyHint="go"
        dir="ltr"
        maxLength={20}
        value={digits}
        onChange={({ target }) => setDigits(target.value)}
      />
      <Button primary type="submit" aria-disabled={busy}>
        {t`Join`}
      </Button>
      {problem}
    </form>
  );
}
