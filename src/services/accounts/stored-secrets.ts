import { emptyCredentials, findSecretsInUse, type StoredSecret, setWebhookSecret } from "../../db/secrets.ts";
import type { Db } from "../../db/tables.ts";
import { newWebhookSecret } from "../../net/webhook.ts";
import type { Vault } from "../runtime/vault.ts";

export async function findUnreadableSecrets(db: Db, vault: Vault): Promise<StoredSecret[]> {
  return (await findSecretsInUse(db)).filter(({ encrypted }) => vault.decrypt(encrypted) === undefined);
}

/** A process that cannot read the stored secrets would deliver nothing, and encrypt new ones under a second key. */
export async function requireReadableSecrets(db: Db, vault: Vault): Promise<void> {
  const { length } = await findUnreadableSecrets(db, vault);
  if (length === 0) return;
  const cause = vault.hasKey()
    ? `The key in ${vault.keySource} is not the one that they were encrypted with.`
    : `There is no ${vault.keySource}, and SELVAGE_ENCRYPTION_KEY is not set.`;
  throw new Error(
    `${length} of the stored webhook secrets and workflow credentials cannot be decrypted. ${cause}\n` +
      "Put the original encryption.key in the data folder, or set SELVAGE_ENCRYPTION_KEY to the original key.\n" +
      "If that key is lost, `selvage reset-secrets` gives those secrets up and keeps everything else.",
  );
}

/** Gives each of these webhooks a new secret, and leaves each of these workflows to have its credentials saved again. */
export function resetSecrets(
  db: Db,
  vault: Vault,
  secrets: readonly StoredSecret[],
): Promise<(StoredSecret & { newSecret?: string })[]> {
  return db.transaction().execute(async (tx) => {
    const reset = secrets.map((one) => ({
      ...one,
      newSecret: one.owner === "webhook" ? newWebhookSecret() : undefined,
    }));
    for (const { id, newSecret } of reset)
      await (newSecret ? setWebhookSecret(tx, id, vault.encrypt(newSecret)) : emptyCredentials(tx, id));
    return reset;
  });
}
