import type { ApiKey } from "../../db/api-keys.ts";
import * as keys from "../../db/api-keys.ts";
import type { Slice } from "../../db/paging.ts";
import { transact } from "../../db/transaction.ts";
import { type Caller, PERMISSIONS, type Permission, permitted } from "../runtime/caller.ts";
import { checkName, type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { hashOf, newSecret } from "./authentication.ts";

export type { ApiKey };

const ROLES = {
  OWNER: [...PERMISSIONS],
  EDITOR: ["JOBS_READ", "JOBS_SUBMIT", "WORKFLOWS_READ", "WORKFLOWS_WRITE"],
  VIEWER: ["JOBS_READ", "WORKFLOWS_READ"],
} satisfies Record<string, Permission[]>;

export interface KeyOutcome {
  apiKey?: ApiKey;
  secret?: string;
  errors: UserError[];
}

export interface NewKey {
  name: string;
  permissions?: Permission[] | null;
  role?: keyof typeof ROLES | null;
  expiresAt?: Date | null;
}

export function listApiKeys({ db }: Platform, caller: Caller, slice: Slice): Promise<ApiKey[]> {
  return keys.listApiKeys(db, permitted(caller, "ORG_MANAGE"), slice);
}

export function getApiKeys({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<ApiKey[]> {
  return keys.getApiKeys(db, permitted(caller, "ORG_MANAGE"), ids);
}

/** A new key has no permission that the caller lacks, and does not outlive the caller's own. */
export async function createApiKey({ db }: Platform, caller: Caller, input: NewKey): Promise<KeyOutcome> {
  const permissions = [...new Set([...(input.permissions ?? []), ...(input.role ? ROLES[input.role] : [])])];
  const organizationId = permitted(caller, "ORG_MANAGE", ...permissions);
  const errors = checkName(input.name);
  if (permissions.length === 0)
    errors.push(userError("INVALID_INPUT", ["permissions"], "Give a role or at least one permission."));
  if (input.expiresAt && input.expiresAt <= new Date())
    errors.push(userError("INVALID_INPUT", ["expiresAt"], "This time has passed."));
  if (errors.length > 0) return { errors };

  const secret = newSecret();
  const expiresAt = earlier(input.expiresAt, caller.expiresAt);
  const apiKey = await keys.insertApiKey(db, {
    organizationId,
    name: input.name,
    permissions,
    secretHash: hashOf(secret),
    expiresAt,
  });
  return { apiKey, secret, errors };
}

export function revokeApiKey(platform: Platform, caller: Caller, id: string): Promise<KeyOutcome> {
  return endKey(platform, caller, id, (key) => ({ revokedAt: key.revokedAt ?? new Date() }));
}

/** An expiry can be brought forward, never put off. */
export function expireApiKey(platform: Platform, caller: Caller, id: string, at: Date): Promise<KeyOutcome> {
  return endKey(platform, caller, id, (key) => ({ expiresAt: earlier(at, key.expiresAt) }));
}

function earlier(a: Date | null | undefined, b: Date | null): Date | null {
  return a && (!b || a < b) ? a : b;
}

function endKey(
  { db }: Platform,
  caller: Caller,
  id: string,
  ending: (key: ApiKey) => keys.KeyEnding,
): Promise<KeyOutcome> {
  const organizationId = permitted(caller, "ORG_MANAGE");
  const refuse = (message: string): KeyOutcome => ({ errors: [userError("INVALID_INPUT", ["id"], message)] });
  return transact(db, async (tx) => {
    const lasting = await keys.lockLastingManagers(tx.db, organizationId);
    const [key] = await keys.getApiKeys(tx.db, organizationId, [id]);
    if (!key) return { errors: [userError("NOT_FOUND", ["id"], "There is no such key.")] };
    permitted(caller, ...key.permissions);
    if (key.isOperator)
      return refuse("The operator's key is replaced by starting Selvage with another SELVAGE_OPERATOR_KEY.");
    if (lasting.length === 1 && lasting[0] === id) {
      return refuse(
        "Without this key nobody could manage the organization's keys. Create another with ORG_MANAGE and no expiry first.",
      );
    }
    tx.emit({ organizationId, body: { kind: "KEY_CHANGED", keyId: id } });
    return { apiKey: await keys.endApiKey(tx.db, id, ending(key)), errors: [] };
  });
}
