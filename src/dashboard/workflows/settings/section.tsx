import { type ComponentType, type ReactNode, useRef, useState } from "react";
import type { UpdateWorkflowInput } from "../../../sdk/index.ts";
import { useAction } from "../../api/requests.ts";
import { useCan } from "../../api/session.ts";
import { UpdateWorkflowDocument, type WorkflowSettingsFragment } from "../../generated/graphql.ts";
import { ActionButton } from "../../parts/action-button.tsx";
import type { TextOf } from "../../parts/form.tsx";
import { SavingForm } from "../../parts/saving-form.tsx";

type Changes = Omit<UpdateWorkflowInput, "id">;

export interface SettingProps {
  workflow: WorkflowSettingsFragment;
}

export interface EditorProps extends SettingProps {
  onDone(): void;
}

interface SectionProps extends SettingProps {
  title: string;
  editor: ComponentType<EditorProps>;
  /** The setting as it stands. */
  children: ReactNode;
}

/** One of a workflow's settings. Each is saved by itself, so an edit never overwrites the others. */
export function Section({ title, workflow, editor: Editor, children }: SectionProps): ReactNode {
  const canWrite = useCan("WORKFLOWS_WRITE");
  const [isEditing, setEditing] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  function onDone(): void {
    setEditing(false);
    toggle.current?.focus();
  }
  return (
    <section className="setting" aria-label={title}>
      <h3>{title}</h3>
      {canWrite && (
        <button ref={toggle} type="button" className="quiet" onClick={() => setEditing(!isEditing)}>
          {isEditing ? "Cancel" : "Edit"}
        </button>
      )}
      {isEditing ? <Editor workflow={workflow} onDone={onDone} /> : <div className="padded">{children}</div>}
    </section>
  );
}

interface SettingFormProps extends EditorProps {
  changesIn(text: TextOf): Changes;
  /** A button that takes the whole setting away. */
  clearing?: { label: string; question: string; changes: Changes } | null;
  children: ReactNode;
}

export function SettingForm({ workflow: { id }, onDone, changesIn, clearing, children }: SettingFormProps): ReactNode {
  const update = useAction(UpdateWorkflowDocument);
  const clear = clearing && (
    <ActionButton
      operation={UpdateWorkflowDocument}
      input={{ id, ...clearing.changes }}
      question={clearing.question}
      onDone={onDone}
    >
      {clearing.label}
    </ActionButton>
  );
  return (
    <SavingForm
      verb="Save"
      saving={update}
      actions={clear}
      onSubmit={(text) => update.mutate({ id, ...changesIn(text) }, { onSuccess: onDone })}
    >
      {children}
    </SavingForm>
  );
}
