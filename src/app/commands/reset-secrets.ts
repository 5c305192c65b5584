import { openDatabase } from "../../db/database.ts";
import type { StoredSecret } from "../../db/secrets.ts";
import { findUnreadableSecrets, resetSecrets } from "../../services/accounts/stored-secrets.ts";
import { openVault } from "../../services/runtime/vault.ts";
import { createLog } from "../log.ts";
import { readSettings, requireDatabase } from "../settings.ts";
import { printable } from "../terminal/messages.ts";

const nameOf = ({ organization, owner, name }: StoredSecret): string => printable(`${organization}: ${owner} ${name}`);

/** Lists the secrets that the encryption key does not open, and with `yes` gives them up. */
export async function resetUnreadableSecrets({ yes }: { yes?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  requireDatabase(settings);
  const vault = openVault(settings.encryption);
  const { db, close } = await openDatabase(settings.database, createLog(settings.logLevel));
  try {
    const unreadable = await findUnreadableSecrets(db, vault);
    if (unreadable.length === 0) return console.log("Every stored secret can be decrypted. Nothing was changed.");
    if (!yes) {
      console.log(unreadable.map(nameOf).join("\n"));
      throw new Error("These secrets cannot be decrypted. Nothing was changed. To give them up for good, add --yes.");
    }
    for (const one of await resetSecrets(db, vault, unreadable)) {
      const next = one.newSecret
        ? `Give its receiver the new secret, shown only this once: ${one.newSecret}`
        : "Save its headers and cookies again. Until then the jobs that need them fail.";
      console.log(`${nameOf(one)}\n  ${next}`);
    }
  } finally {
    await close();
  }
}
