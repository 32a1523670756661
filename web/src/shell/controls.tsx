import type { LucideIcon } from "lucide-react";
import { type ComponentProps, useId } from "react";

type IconButtonProps = ComponentProps<"button"> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, className = "", ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      className={`button icon ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon />
    </button>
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
  className?: string;
};

export function Choices<Value>(props: ChoicesProps<Value>) {
  return (
    <fieldset className={`choices ${props.className ?? ""}`} aria-label={props.label}>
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
}

type FieldProps = ComponentProps<"input"> & { label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} autoComplete="off" aria-describedby={hint && `${id}hint`} {...input} />
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}
