import "../../rooms/rooms.css";
import "./pupil.css";
import { t } from "@lingui/core/macro";
import { type FormEvent, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { type AboutClass, LONGEST_PUPIL_NAME } from "../../engine/generated/classes.ts";
import { useFragment } from "../../lib/address.ts";
import { signInTo } from "../../lib/whose.ts";
import { Goodbye } from "../../rooms/entrance/Goodbye.tsx";
import { guestToken, handSeatOver, ownName } from "../../storage/seats.ts";
import { Button, Field } from "../../ui/controls/controls.tsx";
import { useAttempt } from "../../ui/controls/useAttempt.ts";
import { InClass } from "../../ui/page/InClass.tsx";
import { DeadEnd, Page } from "../../ui/page/Page.tsx";
import { entranceOf } from "./addresses.ts";
import { aboutClass, carryOn, joinByCode, joinByName } from "./joining.ts";
import { isPersonalCode } from "./personalCode.ts";
import { eraseLeft } from "./signIn.ts";

const RETRY_MS = 3000;

/** A slip's code, between leaving the address and being tried. */
let scanned: string | undefined;

/** A class's link, for anyone but its teachers. */
export default function Entrance({ code }: { code: string }) {
  const fragment = useFragment();
  const [, navigate] = useLocation();
  const isSlip = isPersonalCode(fragment);
  const [slips, setSlips] = useState(0);
  useEffect(() => {
    if (!isSlip) return;
    scanned = fragment;
    navigate(entranceOf(code) + location.search, { replace: true });
    setSlips((count) => count + 1);
  }, [code, fragment, isSlip, navigate]);
  return <InClass>{!isSlip && <Door key={slips} code={code} />}</InClass>;
}

type Answer = { about?: AboutClass; failure?: Error };

/** The class's name and way in, or why there is none. It keeps asking while the line is down. */
function useAbout(code: string, isDeleted: boolean): Answer {
  const [answer, setAnswer] = useState<Answer>(
    isDeleted ? { failure: new Error(t`This class has been deleted.`, { cause: "no-class" }) } : {},
  );
  useEffect(() => {
    if (answer.about || answer.failure?.cause === "no-class") return;
    const fetchIt = () =>
      aboutClass(code).then(
        (about) => setAnswer({ about }),
        (failure) => setAnswer({ failure }),
      );
    const timer = setTimeout(fetchIt, answer.failure ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [code, answer]);
  return answer;
}

function Door({ code }: { code: string }) {
  const [route] = useLocation();
  const left = new URLSearchParams(location.search).get("left");
  const { about, failure } = useAbout(code, left === "deleted");
  const { attempt, busy, problem } = useAttempt();
  const [isKnocking, setKnocking] = useState(true);

  const knock = useEffectEvent(() => {
    const slip = scanned;
    scanned = undefined;
    if (left && guestToken(code) && !signInTo(code)) handSeatOver(code);
    void eraseLeft();
    // An address that names a pupil, as one in the history does, never leads to another.
    const mayCarryOn = !route.includes("/as/");
    return attempt(async () => {
      try {
        await (slip ? joinByCode(code, slip) : mayCarryOn && carryOn(code));
      } finally {
        setKnocking(false);
      }
    });
  });
  useEffect(() => void knock(), []);

  if (failure && !isKnocking)
    return <Goodbye title={t`Homework`} code="" message={failure.message} />;
  if (isKnocking || !about) return <DeadEnd title={t`Homework`} message={t`Connecting…`} />;
  return (
    <Page title={t`Homework`} className="doorway">
      <JoinForm
        {...{ code, about, attempt, busy, problem }}
        hasEnded={left === "ended" || left === "gone"}
      />
    </Page>
  );
}

/** A page that has just arrived takes the focus itself, so the field waits for that. */
const focusOnceShown = (field: HTMLElement | null) => void setTimeout(() => field?.focus());

type FormProps = ReturnType<typeof useAttempt> & {
  code: string;
  about: AboutClass;
  hasEnded: boolean;
};

function JoinForm({ code, about, hasEnded, attempt, busy, problem }: FormProps) {
  const [byCode, setByCode] = useState(about.admits === "code");
  const [text, setText] = useState(byCode ? "" : ownName.get());

  function submit(event: FormEvent): void {
    event.preventDefault();
    void attempt(async () => {
      if (!/[\p{L}\p{N}\p{S}]/u.test(text))
        throw new Error(byCode ? t`Type your code first.` : t`Give your name first.`);
      await (byCode ? joinByCode : joinByName)(code, text);
    });
  }
  function swap(): void {
    setByCode(!byCode);
    setText("");
  }
  const field = byCode
    ? {
        label: t`Your code`,
        hint:
          about.admits === "code" ? t`It is on the slip that your teacher gave you.` : undefined,
        className: "pupil-code",
        dir: "ltr",
        autoCapitalize: "characters",
      }
    : {
        label: t`Your name`,
        hint: t`Your teacher sees it with your results.`,
        dir: "auto",
        autoCapitalize: "words",
      };
  return (
    <form className="panel stack" onSubmit={submit}>
      <h2 dir="auto">{about.name}</h2>
      {hasEnded && (
        <p role="status">{t`You have been signed out. Ask your teacher how to get back in.`}</p>
      )}
      <Field
        key={field.label}
        {...field}
        ref={focusOnceShown}
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        maxLength={LONGEST_PUPIL_NAME}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {problem}
      <Button primary type="submit" aria-busy={busy}>
        {t`Join`}
      </Button>
      {about.admits === "name" && (
        <button type="button" className="pupil-link" onClick={swap}>
          {byCode ? t`I have not begun yet` : t`I began on another device`}
        </button>
      )}
    </form>
  );
}
