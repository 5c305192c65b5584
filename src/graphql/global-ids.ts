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
