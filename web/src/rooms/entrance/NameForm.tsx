import { t } from "@lingui/core/macro";
import { type FormEvent, useEffect, useState } from "react";
import { type About, LONGEST_NAME } from "../../engine/generated/rooms.ts";
import { aboutRoom } from "../../play/roomRequests.ts";
import { ownName } from "../../storage/seats.ts";
import { Button, Field } from "../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../ui/controls/doubleClick.ts";
import { useNotice } from "../../ui/controls/notice.tsx";
import { say } from "../../ui/language/language.ts";
import { InClass } from "../../ui/page/InClass.tsx";
import { DeadEnd, Page } from "../../ui/page/Page.tsx";
import { Goodbye } from "./Goodbye.tsx";
import { ToClass } from "./ToClass.tsx";
import { gameTitle, USE_NAMES } from "./ways.ts";

const RETRY_MS = 2000;

/** A guest gives a name, and only then takes a seat. */
export function NameForm({ code, onJoin }: { code: string; onJoin(name: string): void }) {
  const [name, setName] = useState(ownName.get());
  const [about, setAbout] = useState<About | null>();
  const [missing, setMissing] = useState<string>();
  const [problem, showProblem] = useNotice();
  const [unanswered, setUnanswered] = useState<Error>();
  useEffect(() => {
    function fail(error: Error): void {
      if (!error.cause) setUnanswered(error);
      else if (error.cause === "no-room") setMissing(error.message);
      // Any other refusal is met again, and retried, when the guest joins.
      else setAbout(null);
    }
    const timer = setTimeout(() => aboutRoom(code).then(setAbout, fail), unanswered ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [code, unanswered]);

  function join(event: FormEvent): void {
    event.preventDefault();
    if (/[\p{L}\p{N}\p{S}]/u.test(name)) onJoin(name);
    else showProblem(t`Give your name first.`);
  }

  if (missing) return <Goodbye code="no-room" message={missing} />;
  if (about === undefined)
    return (
      <InClass>
        <DeadEnd title={t`Room`} message={unanswered?.message ?? t`Connecting…`} />
      </InClass>
    );
  if (about?.class_code) return <ToClass classCode={about.class_code} room={code} />;
  return (
    <InClass when={about?.use === "class"}>
      <Page title={about ? say(USE_NAMES[about.use]) : t`Room`} className="doorway">
        <form className="panel stack" onSubmit={join}>
          <h2 dir="auto">{about?.title || gameTitle(about?.game)}</h2>
          <Field
            label={t`Your name`}
            hint={about?.use === "class" ? t`Your teacher sees it with your results.` : undefined}
            dir="auto"
            autoFocus
            autoCapitalize="words"
            enterKeyHint="go"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          {problem}
          <Button primary type="submit" onClickCapture={dropSecondClick}>
            {t`Join`}
          </Button>
        </form>
      </Page>
    </InClass>
  );
}
