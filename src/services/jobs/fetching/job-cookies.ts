// A job's requests may each be sent by another worker, so the cookies that sites set wait on its row in between.
import type { Job } from "../../../db/jobs.ts";
import type { WorkflowVersion } from "../../../db/workflows.ts";
import { openCookies, type SiteCookies } from "../../../net/cookies.ts";
import type { Vault } from "../../runtime/vault.ts";

/** What a site sets in answer to a user's credentials may be their session, so it is encrypted as they are. */
function isSecret(version: WorkflowVersion | undefined): boolean {
  return Boolean(version?.settings.credentials);
}

export function cookiesOf(vault: Vault, { cookies }: Job, version: WorkflowVersion | undefined): SiteCookies {
  if (!cookies) return openCookies();
  return openCookies(isSecret(version) ? vault.decrypt(cookies) : cookies.toString());
}

export function packCookies(vault: Vault, cookies: SiteCookies, version: WorkflowVersion | undefined): Buffer | null {
  const saved = cookies.save();
  if (!saved) return null;
  return isSecret(version) ? vault.encrypt(saved) : Buffer.from(saved);
}
