import { t } from "@lingui/core/macro";
import { UserX } from "lucide-react";
import { useState } from "react";
import { LONGEST_PUPIL_NAME, type Teacher } from "../../engine/generated/classes.ts";
import { newToken } from "../../storage/seats.ts";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import { Field, takeFocus } from "../../ui/controls/controls.tsx";
import { RemoveButton } from "../../ui/controls/RemoveButton.tsx";
import { Share } from "../../ui/sharing/Share.tsx";
import { colleagueLink } from "./colleagueLink.ts";
import { MAKER, type Teaching } from "./context.ts";
import { Form } from "./FormDialog.tsx";

/** For a class's maker. Each colleague has a key of their own, so that it can be ended alone. */
export function Colleagues({ connection, view }: Teaching) {
  const [typed, setTyped] = useState("");
  const [invited, setInvited] = useState<{ name: string; link: string }>();
  const [leaving, setLeaving] = useState<Teacher>();
  const colleagues = view.teachers.filter(({ id }) => id !== MAKER);

  async function invite(): Promise<void> {
    const [name, token] = [typed.trim(), newToken()];
    await connection.carryOut({ kind: "invite", name, token });
    setInvited({ name, link: colleagueLink(connection.code, token) });
    setTyped("");
  }
  function withdraw({ id }: Teacher): void {
    setInvited(undefined);
    void connection.command({ kind: "withdraw", teacher: id });
  }

  return (
    <section className="stack ruled">
      <h3>{t`Colleagues`}</h3>
      <ul className="rows" hidden={colleagues.length === 0}>
        {colleagues.map((teacher) => (
          <li key={teacher.id}>
            <p>
              <bdi translate="no">{teacher.name}</bdi>
            </p>
            <RemoveButton
              icon={UserX}
              label={t`Remove ${{ name: teacher.name }}`}
              onClick={() => setLeaving(teacher)}
            />
          </li>
        ))}
      </ul>
      {invited && (
        <div key={invited.link} className="stack">
          <Field
            ref={takeFocus}
            label={t`Link for ${{ name: invited.name }}`}
            hint={t`Send it now, as it is shown only once. Whoever opens it sees all names and marks.`}
            dir="ltr"
            readOnly
            value={invited.link}
            onFocus={({ target }) => target.select()}
          />
          <div className="cluster">
            <Share text={invited.link} label={t`Share the link`} />
          </div>
        </div>
      )}
      <Form inline action={t`Invite`} onSubmit={invite}>
        <Field
          label={t`Colleague’s name`}
          dir="auto"
          required
          maxLength={LONGEST_PUPIL_NAME}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
      {leaving && (
        <Confirm
          title={t`Take the class away from ${{ name: leaving.name }}?`}
          action={t`Take it away`}
          onConfirm={() => withdraw(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          {t`Their link stops working at once. The work that they set stays.`}
        </Confirm>
      )}
    </section>
  );
}
