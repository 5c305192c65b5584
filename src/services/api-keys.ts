import { createHash, randomBytes } from "node:crypto";
import { findApiKey, insertApiKey } from "../db/api-keys.ts";
import { type Caller, type Permission, permitted } from "./caller.ts";
import { checkName, type UserError, userError } from "./errors.ts";
import type { Platform } from "./platform.ts";

export function newSecret(): string {
  return `slv_${randomBytes(24).toString("base64url")}`;
}

/** A fast hash is enough for a secret with 192 random bits. */
export function hashOf(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}

export async function authenticate({ db }: Platform, secret: string): Promise<Caller | undefined> {
  const key = await findApiKey(db, hashOf(secret));
  if (!key) return undefined;
  return {
    keyId: key.id,
    organizationId: key.organizationId,
    permissions: key.permissions,
    isOperator: key.isOperator,
  };
}

export async function createApiKey(
  { db }: Platform,
  caller: Caller,
  input: { name: string; permissions: Permission[] },
): Promise<{ secret?: string; errors: UserError[] }> {
  const permissions = [...new Set(input.permissions)];
  const organizationId = permitted(caller, "ORG_MANAGE");
  const errors = checkName(input.name);
  if (permissions.length === 0)
    errors.push(userError("INVALID_INPUT", ["permissions"], "Name at least one permission."));
  for (const [index, permission] of input.permissions.entries()) {
    if (caller.permissions.includes(permission)) continue;
    errors.push(
      userError("INVALID_INPUT", ["permissions", index], `This key cannot grant ${permission}, which it lacks.`),
    );
  }
  if (errors.length > 0) return { errors };

  const secret = newSecret();
  await insertApiKey(db, { organizationId, name: input.name, permissions, secretHash: hashOf(secret) });
  return { secret, errors };
}
