import { type ReactNode, useEffect, useState } from "react";
import { useAddress } from "./address.ts";
import { Field } from "./form.tsx";

interface FilterProps {
  name: string;
  label: string;
}

/** While a year is being typed, a date field's value has the year 0002, then 0020 and 0202. */
const WHOLE_DATE = /^[1-9]\d{3}-/;

/** It applies on Enter and on leaving, as half a domain is no filter. A date also applies once it is whole. */
export function TextFilter({ name, label, type = "search" }: FilterProps & { type?: "search" | "date" }): ReactNode {
  const address = useAddress();
  const applied = address.get(name) ?? "";
  const [text, setText] = useState(applied);
  useEffect(() => setText(applied), [applied]);
  const apply = (value: string): unknown => value.trim() !== applied && address.set({ [name]: value.trim() });
  return (
    <Field label={label}>
      <input
        type={type}
        value={text}
        max={type === "date" ? "9999-12-31" : undefined}
        onChange={({ target: { value } }) => {
          setText(value);
          if (value === "" || (type === "date" && WHOLE_DATE.test(value))) apply(value);
        }}
        onBlur={() => apply(text)}
        onKeyDown={({ key }) => key === "Enter" && apply(text)}
      />
    </Field>
  );
}

export function ChoiceFilter({ name, label, children }: FilterProps & { children: ReactNode }): ReactNode {
  const address = useAddress();
  return (
    <Field label={label}>
      <select value={address.get(name) ?? ""} onChange={({ target }) => address.set({ [name]: target.value })}>
        <option value="">All</option>
        {children}
      </select>
    </Field>
  );
}

/** A filter that another screen's link set, and that can only be taken off. */
export function LinkedFilter({ name, label }: FilterProps): ReactNode {
  const address = useAddress();
  if (!address.get(name)) return null;
  return (
    <button type="button" aria-label={`Remove the filter: ${label}`} onClick={() => address.set({ [name]: null })}>
      {label} ×
    </button>
  );
}
