import type { ReactNode } from "react";
import type { PreviewFragment } from "../generated/graphql.ts";
import { Notice } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";

interface EmptiedValuesProps {
  field: string;
  preview: PreviewFragment;
  onChoice(keepForOldPages: boolean): void;
}

/** Asks what is to become of the stored values for which a new selector finds nothing. */
export function EmptiedValues({
  field,
  preview: { stored, checked, emptied },
  onChoice,
}: EmptiedValuesProps): ReactNode {
  const count = Math.round((emptied * stored) / checked).toLocaleString();
  const isSample = checked < stored;
  return (
    <>
      <Notice tone="warn">
        Not saved yet. This selector would empty {isSample ? `about ${count}` : count} of the{" "}
        {counted(stored, "stored value")} of {field}
        {isSample && `, going by ${counted(checked, "page")} chosen at random`}.
      </Notice>
      <div className="row">
        <button type="button" className="primary" onClick={() => onChoice(true)}>
          Keep the old selector for old pages
        </button>
        <button type="button" onClick={() => onChoice(false)}>
          Empty them
        </button>
      </div>
    </>
  );
}
