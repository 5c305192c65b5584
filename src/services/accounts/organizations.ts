import { insertApiKey, lockOperatorKey, replaceSecret } from "../../db/api-keys.ts";
import { getOrganization, insertOrganization, type Organization, updateOrganization } from "../../db/organizations.ts";
import type { Db } from "../../db/tables.ts";
import { transact } from "../../db/transaction.ts";
import { type Caller, PERMISSIONS, permitted, requireOperator } from "../runtime/caller.ts";
import { checkName, type UserError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { hashOf, newSecret } from "./authentication.ts";

export type { Organization };

export function organizationOf({ db }: Platform, caller: Caller): Promise<Organization> {
  return getOrganization(db, caller.organizationId);
}

export async function createOrganization(
  { db }: Platform,
  caller: Caller,
  { name }: { name: string },
): Promise<{ organization?: Organization; secret?: string; errors: UserError[] }> {
  requireOperator(caller);
  const errors = checkName(name);
  if (errors.length > 0) return { errors };
  const secret = newSecret();
  const organization = await transact(db, (tx) => insertWithFirstKey(tx.db, name, { secret, isOperator: false }));
  return { organization, secret, errors };
}

export async function setModelAccess(
  { db }: Platform,
  caller: Caller,
  { sendsPrivatePagesToModel }: Pick<Organization, "sendsPrivatePagesToModel">,
): Promise<{ organization?: Organization; errors: UserError[] }> {
  const organization = await updateOrganization(db, permitted(caller, "ORG_MANAGE"), { sendsPrivatePagesToModel });
  return { organization, errors: [] };
}

/**
 * Makes the first organization if there is none. A chosen secret becomes the operator's key, in place of any earlier
 * one. Returns the secret if it had to generate one, since only its hash is kept.
 */
export function ensureOperator({ db }: Platform, chosen: string | undefined): Promise<string | undefined> {
  return transact(db, async (tx) => {
    const key = await lockOperatorKey(tx.db);
    if (key) {
      if (!chosen || hashOf(chosen).equals(key.secretHash)) return undefined;
      await replaceSecret(tx.db, key.id, hashOf(chosen));
      tx.emit({ organizationId: key.organizationId, body: { kind: "KEY_CHANGED", keyId: key.id } });
      return undefined;
    }
    const secret = chosen ?? newSecret();
    await insertWithFirstKey(tx.db, "Operator", { secret, isOperator: true });
    return chosen ? undefined : secret;
  });
}

async function insertWithFirstKey(
  tx: Db,
  name: string,
  key: { secret: string; isOperator: boolean },
): Promise<Organization> {
  const organization = await insertOrganization(tx, name);
  await insertApiKey(tx, {
    organizationId: organization.id,
    name: "First key",
    permissions: [...PERMISSIONS],
    secretHash: hashOf(key.secret),
    isOperator: key.isOperator,
  });
  return organization;
}
