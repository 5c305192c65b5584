import { decodeGlobalID } from "@pothos/plugin-relay";

/** Undefined for a malformed id, which is then treated like an unknown one. */
export function parseGlobalId(globalId: string): { typename: string; id: string } | undefined {
  try {
    return decodeGlobalID(globalId);
  } catch {
    return undefined;
  }
}

/** The id inside a global id of this type. Anything else gives an id that nothing has. */
export function localId(typename: string, globalId: string): string {
  const parsed = parseGlobalId(globalId);
  return parsed?.typename === typename ? parsed.id : "";
}

export function optionalId(typename: string, globalId: string | null | undefined): string | undefined {
  return typeof globalId === "string" ? localId(typename, globalId) : undefined;
}

export function withLocalWorkflowIds<Filter extends { workflowId?: string | null; runId?: string | null }>(
  filter: Filter | null | undefined,
): Partial<Filter> {
  return {
    ...filter,
    workflowId: optionalId("Workflow", filter?.workflowId),
    runId: optionalId("WorkflowRun", filter?.runId),
  } as Partial<Filter>;
}
