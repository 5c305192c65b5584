import type { Permission } from "../../db/vocabulary.ts";
import { Refusal } from "./errors.ts";

export { PERMISSIONS, type Permission } from "../../db/vocabulary.ts";

/** Whoever holds the key of a request. */
export interface Caller {
  keyId: string;
  /** Tells the operator's key from the one that has replaced it under the same id. */
  secretHash: Buffer;
  organizationId: string;
  permissions: Permission[];
  isOperator: boolean;
  expiresAt: Date | null;
  /** Changes with its organization's page types. Null if it never had one. */
  typesVersion: string | null;
}

/** The caller's organization, to which every query is scoped, provided that the key has the permissions. */
export function permitted(caller: Caller, ...needed: Permission[]): string {
  const missing = needed.filter((permission) => !caller.permissions.includes(permission));
  if (missing.length > 0) throw new Refusal("FORBIDDEN", `This key lacks the permission ${missing.join(" and ")}.`);
  return caller.organizationId;
}

export function requireOperator(caller: Caller): void {
  if (!caller.isOperator) throw new Refusal("FORBIDDEN", "This needs the operator's key.");
}
