import { plural, t } from "@lingui/core/macro";
import type { Refusal } from "../../../engine/generated/core.ts";
import type { Size } from "../../../engine/generated/mines.ts";
import { Button } from "../../../ui/controls/controls.tsx";
import { Dialog } from "../../../ui/controls/Dialog.tsx";

type NoBoardProps = {
  size: Size;
  /** Why there is no hard board, if one was asked for. */
  hardRefusal: Refusal | null;
  onStart: (size: Size, variant: { noGuess: boolean }) => void;
  onClose: () => void;
};

export default function NoBoardDialog({ size, hardRefusal, onStart, onClose }: NoBoardProps) {
  const { width, height, mines } = size;
  const fewer = Math.floor(Math.min(mines * 0.75, width * height * 0.25));
  const start = (count: number, noGuess: boolean) => () => {
    onClose();
    onStart({ ...size, mines: count }, { noGuess });
  };
  const ordinary = <Button onClick={start(mines, false)}>{t`Play an ordinary board`}</Button>;
  if (hardRefusal)
    return (
      <Dialog title={t`No hard board was found`} onClose={onClose}>
        <p>{hardRefusal.message}</p>
        <div className="cluster">
          <Button primary onClick={start(mines, true)}>{t`Play a no-guess board`}</Button>
          {ordinary}
        </div>
      </Dialog>
    );
  return (
    <Dialog title={t`No no-guess board was found`} onClose={onClose}>
      <p>
        {t`With ${plural(mines, { one: "# mine", other: "# mines" })} in ${width}×${height} cells, every board that was tried from that cell needed a guess.`}
      </p>
      <div className="cluster">
        {fewer > 0 && (
          <Button primary onClick={start(fewer, true)}>
            {plural(fewer, { one: "Try # mine", other: "Try # mines" })}
          </Button>
        )}
        {ordinary}
      </div>
    </Dialog>
  );
}
