import { LEVELS, type Level } from "../../engine/generated/reflow.ts";
import { NewGameButton, SoloLayout } from "../../play/SoloLayout.tsx";
import { Button, type Choice, Choices } from "../../ui/controls.tsx";
import { capitalised } from "../../ui/words.ts";
import { Counters, Helpers, Message, Workbench } from "./parts.tsx";
import { ReflowHelp } from "./ReflowHelp.tsx";
import { lesson } from "./speech.ts";
import { table, useReflow } from "./useReflow.ts";

const LEVEL_CHOICES: Choice<Level | null>[] = Object.entries(LEVELS).map(([level, size]) => ({
  value: level as Level,
  label: capitalised(level),
  detail: `${size.blocks} blocks`,
}));

export default function ReflowPage() {
  const game = useReflow();
  const { model, level } = game;
  const newGame = () => game.start(level && level !== "first" ? level : "easy");

  if (!model) return null;
  const { standing } = model;
  const atPar = standing.moves === standing.par;
  const teaching =
    level === "first" ? lesson(standing, Boolean(game.preview?.popping.length)) : undefined;

  return (
    <SoloLayout
      title="Reflow"
      table={table}
      Help={ReflowHelp}
      levels={
        <Choices
          label="Level"
          choices={LEVEL_CHOICES}
          chosen={level}
          onChoose={(chosen) => chosen && game.start(chosen)}
        />
      }
      counters={
        <Counters standing={standing}>
          <NewGameButton onClick={newGame} />
        </Counters>
      }
      message={
        <Message play={game} standing={standing} advice={teaching}>
          <Button onClick={atPar ? newGame : game.again}>
            {atPar ? "Next puzzle" : "Try for par"}
          </Button>
        </Message>
      }
      buttons={<Helpers play={game} standing={standing} hints />}
    >
      <Workbench play={game} model={model} />
    </SoloLayout>
  );
}
