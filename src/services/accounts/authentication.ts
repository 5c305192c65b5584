import { createHash, randomBytes } from "node:crypto";
import { findLiveKey, type LiveKey, recordUse } from "../../db/api-keys.ts";
import type { Caller } from "../runtime/caller.ts";
import type { Platform } from "../runtime/platform.ts";

/** A key's last use is known to within this time, which saves a write on nearly every request. */
const USE_PRECISION_MS = 60_000;

export function newSecret(): string {
  return `slv_${randomBytes(24).toString("base64url")}`;
}

/** A fast hash is enough for a secret with 192 random bits. */
export function hashOf(secret: string): Buffer {
  return createHash("sha256").update(secret).digest();
}

export function secretIn(authorization: string | undefined): string | undefined {
  return authorization?.match(/^Bearer +(\S+)$/i)?.[1];
}

/** The live key that an Authorization header holds, if any. */
export async function identify({ db }: Platform, authorization: string | undefined): Promise<LiveKey | undefined> {
  const secret = secretIn(authorization);
  return secret ? findLiveKey(db, hashOf(secret)) : undefined;
}

/** Identifies the caller of a request, which counts towards the key's rate. */
export async function authenticate(platform: Platform, authorization: string | undefined): Promise<Caller | undefined> {
  const { db, limitRate } = platform;
  const key = await identify(platform, authorization);
  if (!key) return undefined;
  const { id, secretHash, organizationId, permissions, isOperator, expiresAt, lastUsedAt, typesVersion } = key;
  limitRate(id);
  if (Date.now() - (lastUsedAt?.getTime() ?? 0) > USE_PRECISION_MS) await recordUse(db, id);
  return { keyId: id, secretHash, organizationId, permissions, isOperator, expiresAt, typesVersion };
}
