import type { MouseEvent, ReactNode } from "react";
import type { Operation } from "../../sdk/index.ts";
import { type Reply, useAction } from "../api/requests.ts";

interface ActionButtonProps<Data, Input> {
  operation: Operation<Data, { input: Input }>;
  input: NoInfer<Input>;
  /** Asked first, for what is hard to undo. */
  question?: string;
  className?: string;
  onDone?(): void;
  children: ReactNode;
}

/** A button that runs one mutation, and says beside itself why that failed. */
export function ActionButton<Data extends Reply, Input>(props: ActionButtonProps<Data, Input>): ReactNode {
  const { operation, input, question, className, onDone, children } = props;
  const action = useAction(operation, onDone);
  function run({ detail: clicks }: MouseEvent): void {
    // The second click of a double click may land on the button that has moved up into this one's place.
    if (clicks > 1) return;
    if (!action.isPending && (!question || confirm(question))) action.mutate(input);
  }
  return (
    <>
      <button type="button" className={className} aria-disabled={action.isPending} onClick={run}>
        {children}
      </button>
      {action.error && (
        <span role="alert" className="refusal">
          {action.error.message}
        </span>
      )}
    </>
  );
}
