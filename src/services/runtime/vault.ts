import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";

/** Encrypts what Selvage must be able to use again but never show: headers, cookies and webhook secrets. */
export interface Vault {
  encrypt(text: string): Buffer;
  /** Undefined if it was encrypted with another key. */
  decrypt(encrypted: Buffer): string | undefined;
  /** The variable or the file that the key comes from. */
  keySource: string;
  hasKey(): boolean;
}

export const WRONG_KEY =
  "This process does not have the key that it was encrypted with. Give every process the same encryption.key or SELVAGE_ENCRYPTION_KEY. After `selvage reset-secrets`, save the workflow's credentials again, which holds for new jobs.";

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** With no secret given, one is generated into `file` when something is first encrypted. */
export function openVault({ secret, file }: { secret: string | undefined; file: string }): Vault {
  const keyOf = (text: string): Buffer => createHash("sha256").update(text.trim()).digest();
  let known = secret === undefined ? undefined : keyOf(secret);
  const key = (): Buffer => (known ??= keyOf(readFileSync(file, "utf8")));
  const hasKey = (): boolean => known !== undefined || existsSync(file);

  return {
    keySource: secret === undefined ? file : "SELVAGE_ENCRYPTION_KEY",
    hasKey,
    encrypt(text) {
      if (!hasKey()) generate(file);
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", key(), nonce);
      return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
    },
    decrypt(encrypted) {
      try {
        const decipher = createDecipheriv("aes-256-gcm", key(), encrypted.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(encrypted.subarray(-TAG_BYTES));
        return Buffer.concat([
          decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES)),
          decipher.final(),
        ]).toString();
      } catch {
        return undefined;
      }
    },
  };
}

/** The key is whole and on disk before it has its name, and of two processes' keys the first stands. */
function generate(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}`;
  const handle = openSync(draft, "w", 0o600);
  writeSync(handle, `${randomBytes(32).toString("base64url")}\n`);
  fsyncSync(handle);
  closeSync(handle);
  try {
    linkSync(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
}
