import type { ReactNode } from "react";
import { Form, type FormProps } from "./form.tsx";
import { Problem } from "./states.tsx";

interface SavingFormProps extends Pick<FormProps, "onSubmit" | "children"> {
  /** What the button says. */
  verb: string;
  saving: { isPending: boolean; error: Error | null };
  /** More buttons. */
  actions?: ReactNode;
}

/** A form that runs a mutation. When that is refused it says why, and keeps what was typed. */
export function SavingForm({ verb, saving, actions, onSubmit, children }: SavingFormProps): ReactNode {
  return (
    <Form className="padded stack" onSubmit={onSubmit}>
      {children}
      <Problem error={saving.error} />
      <div className="row">
        <button type="submit" className="primary" disabled={saving.isPending}>
          {verb}
        </button>
        {actions}
      </div>
    </Form>
  );
}
