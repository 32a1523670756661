import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type InputEvent, useId } from "react";
import { plainDigits } from "../../lib/numbers.ts";

type ButtonProps = ComponentProps<"button"> & { primary?: boolean };
type IconButtonProps = ButtonProps & { icon: LucideIcon; label: string };

/** A ref for a control that should have the focus as soon as it appears. */
export const takeFocus = (control: HTMLElement | null) => control?.focus({ preventScroll: true });

export function Button({ primary, className, ...rest }: ButtonProps) {
  const classes = ["button", primary && "primary", className].filter(Boolean).join(" ");
  return <button type="button" className={classes} {...rest} />;
}

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps) {
  return (
    <Button className="icon" aria-label={label} title={label} {...rest}>
      <Icon />
    </Button>
  );
}

/** On a small screen its label stands under the icon. `short` is a part of the label that fits there. */
export function ToolButton(props: IconButtonProps & { short?: string }) {
  const { icon: Icon, label, short, className = "", ...rest } = props;
  return (
    <Button className={`tool ${className}`} aria-label={short && label} title={label} {...rest}>
      <Icon /> <span className={short && "tool-long"}>{label}</span>
      {short && <span className="tool-short">{short}</span>}
    </Button>
  );
}

type SwitchProps = { label: string; hint?: string; on: boolean; onChange: (on: boolean) => void };

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  const id = useId();
  return (
    <button
      type="button"
      className="switch"
      role="switch"
      aria-checked={on}
      aria-labelledby={`${id}label`}
      aria-describedby={hint && `${id}hint`}
      onClick={() => onChange(!on)}
    >
      <span>
        <span id={`${id}label`}>{label}</span>
        {hint && <small id={`${id}hint`}>{hint}</small>}
      </span>
      <span className="switch-track" />
    </button>
  );
}

export type Choice<Value> = { value: Value; label: string; detail?: string };

type ChoicesProps<Value> = {
  label: string;
  choices: Choice<Value>[];
  chosen: Value;
  /** Also called for the choice that is already made, which for a level starts a new game. */
  onChoose: (value: Value) => void;
  /** Shows the label, which is otherwise only spoken. */
  titled?: boolean;
};

export function Choices<Value>(props: ChoicesProps<Value>) {
  const choices = (
    <fieldset className="choices" aria-label={props.label}>
      {props.choices.map(({ value, label, detail }) => (
        <button
          key={label}
          type="button"
          aria-description={detail}
          aria-pressed={value === props.chosen}
          onClick={() => props.onChoose(value)}
        >
          {label}
          {detail && <small aria-hidden="true">{detail}</small>}
        </button>
      ))}
    </fieldset>
  );
  if (!props.titled) return choices;
  return (
    <div className="field">
      <span aria-hidden="true">{props.label}</span>
      {choices}
    </div>
  );
}

type SelectProps = {
  label: string;
  /** Each value's name. */
  options: Record<string, string>;
  value: string;
  onChange: (value: string) => void;
};

export function Select({ label, options, value, onChange }: SelectProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {Object.entries(options).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string };

/** A number field would drop the digits of an Arabic keyboard, unless the browser is Arabic too. */
function typePlainDigits(event: InputEvent<HTMLInputElement>): void {
  const digits = plainDigits(event.data);
  if (event.currentTarget.type !== "number" || digits === event.data) return;
  event.preventDefault();
  document.execCommand("insertText", false, digits);
}

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        autoComplete="off"
        aria-describedby={hint && `${id}hint`}
        onBeforeInput={typePlainDigits}
        {...input}
      />
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}
