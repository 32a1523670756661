import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useId, useState } from "react";
import type { Question } from "../../../engine/generated/write.ts";
import type { GameClient } from "../../../play/client.ts";
import { focusBoard } from "../../../ui/access/focus.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { dropSecondClick } from "../../../ui/controls/doubleClick.ts";
import type { WriteGame } from "../model.ts";
import { Card } from "./Card.tsx";
import { Options } from "./Options.tsx";
import { Typing } from "./Typing.tsx";
import { useInSight } from "./useInSight.ts";
import { useKeys } from "./useKeys.ts";
import { type Moves, useMoves } from "./useMoves.ts";
import { useSpokenVerdict, Verdict } from "./Verdict.tsx";

type AskingProps = {
  client: GameClient<WriteGame>;
  question: Question;
  letters: string[];
  test: boolean;
  playable: boolean;
  children: ReactNode;
};

/** One question, with the controls that its step needs. */
export function Asking({ client, question, letters, test, playable, children }: AskingProps) {
  const { turn, step, attempt, answer } = question;
  const moves = useMoves(client, question, playable);
  // A live region may not speak the text that it arrives with, so the first question describes
  // the control that takes the focus. Later ones do not, or each would be said twice.
  const [id, [firstTurn]] = [useId(), useState(turn)];
  const askedId = turn === firstTurn && (step === "type" || step === "choose") ? id : undefined;
  const stage = `${turn} ${answer !== null}`;
  const inSight = useInSight(stage);
  useKeys(playable, answer !== null && !attempt?.right);
  useSpokenVerdict(client);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each stage has its own control
  useEffect(() => {
    // A page that has just arrived takes the focus itself, in an effect that runs after this one.
    if (playable && !document.querySelector("dialog[open]")) queueMicrotask(focusBoard);
  }, [stage, playable]);

  return (
    <>
      <div ref={inSight} className="write-asking" data-step={step}>
        <Card question={question} askedId={askedId} playable={playable} />
        {step === "type" && <Typing {...{ question, moves, letters, test, askedId, playable }} />}
        {step === "choose" && <Options {...{ question, moves, askedId }} />}
        {step === "type" && attempt && answer && <Verdict answer={answer} attempt={attempt} />}
        {playable && <Actions question={question} moves={moves} test={test} />}
      </div>
      {children}
    </>
  );
}

function Actions({ question, moves, test }: { question: Question; moves: Moves; test: boolean }) {
  const { step, attempt, answer, may_overrule } = question;
  const button = (text: string, move: Parameters<Moves["make"]>[0], primary = false) => (
    <Button
      key={text}
      primary={primary}
      tabIndex={primary ? 0 : undefined}
      onClickCapture={dropSecondClick}
      onClick={() => moves.make(move)}
    >
      {text}
    </Button>
  );
  const pass = button(t`I don’t know`, { kind: "pass" });

  function offered(): ReactNode {
    if (step === "type")
      return attempt ? may_overrule && button(t`I was right`, { kind: "overrule" }) : pass;
    if (step === "show" || attempt) return button(t`Continue`, { kind: "next" }, true);
    if (step === "choose") return null;
    if (test) return [pass, button(t`I know it`, { kind: "claim", knew: true }, true)];
    if (!answer) return button(t`Show the answer`, { kind: "reveal" }, true);
    return [
      button(t`I didn’t know it`, { kind: "claim", knew: false }),
      button(t`I knew it`, { kind: "claim", knew: true }, true),
    ];
  }
  return <div className="write-actions">{offered()}</div>;
}
