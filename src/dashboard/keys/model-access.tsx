import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import { ModelAccessDocument, SetModelAccessDocument } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { Panel } from "../parts/screen.tsx";

/** Shown only where the server has a key for Claude. */
export function ModelAccess(): ReactNode {
  const viewer = useRead(ModelAccessDocument, {}).data?.viewer;
  if (!viewer?.isModelOn) return null;
  const isAllowed = viewer.organization.sendsPrivatePagesToModel;
  return (
    <Panel title="Claude">
      <div className="stack">
        <p>
          This server sends sample pages to Claude when it cannot find a field by itself. Your uploads and the pages
          fetched with your credentials are <strong>{isAllowed ? "included" : "never sent"}</strong>.
        </p>
        <div>
          <ActionButton
            operation={SetModelAccessDocument}
            input={{ sendsPrivatePagesToModel: !isAllowed }}
            question={isAllowed ? undefined : "Let the text of your private pages be sent to Claude?"}
          >
            {isAllowed ? "Stop sending private pages" : "Allow private pages"}
          </ActionButton>
        </div>
      </div>
    </Panel>
  );
}
