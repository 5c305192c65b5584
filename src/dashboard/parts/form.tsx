import { type ComponentProps, cloneElement, type ReactElement, type ReactNode, useId } from "react";
import { useSession } from "../api/session.ts";
import { sentence } from "./words.ts";

/** Gives the value of the control with this name, trimmed. A box that is not ticked gives "". */
export type TextOf = (name: string) => string;

export interface FormProps extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSubmit(text: TextOf, form: HTMLFormElement): void;
}

/** A list that was typed with commas or spaces. */
export function wordsIn(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function Form({ onSubmit, ...rest }: FormProps): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? "").trim(), event.currentTarget);
      }}
    />
  );
}

interface FieldProps {
  label: string;
  /** Takes the room that its neighbours leave. */
  grows?: boolean;
  children: ReactElement<{ id?: string }>;
}

export function Field({ label, grows, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={grows ? "field grows" : "field"}>
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id })}
    </div>
  );
}

/** The options of an enum. */
export function Options({ of }: { of: readonly string[] }): ReactNode {
  return of.map((value) => (
    <option key={value} value={value}>
      {sentence(value)}
    </option>
  ));
}

export function PageTypeOptions({ withAuto = false }: { withAuto?: boolean }): ReactNode {
  const named = useSession().pageTypes.map(({ pageType }) => pageType);
  return <Options of={withAuto ? [...named, "AUTO"] : named} />;
}

export function Tick({ children, ...input }: ComponentProps<"input">): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      {children}
    </label>
  );
}

/** A box for each of an enum's values, under its name. */
export function Ticks({ of, isTicked }: { of: readonly string[]; isTicked(value: string): boolean }): ReactNode {
  return (
    <div className="controls">
      {of.map((value) => (
        <Tick key={value} name={value} defaultChecked={isTicked(value)}>
          {sentence(value)}
        </Tick>
      ))}
    </div>
  );
}
