import { randomBytes } from "node:crypto";
import type { SavedExport } from "../../../db/saved-exports.ts";
import * as saved from "../../../db/saved-exports.ts";
import { hashOf } from "../../accounts/authentication.ts";
import { type Caller, permitted } from "../../runtime/caller.ts";
import { checkName, Refusal, type UserError, userError } from "../../runtime/errors.ts";
import type { Platform } from "../../runtime/platform.ts";
import { type ExportFile, type ExportRequest, openExport, planExport } from "./item-export.ts";

export type { SavedExport };

/** What a link's path starts with. The secret follows, and then the format as a file's ending. */
export const LINKS = "/export/saved/";

const MAX_SAVED_EXPORTS = 100;
const MAX_REQUEST_LENGTH = 200_000;

export function listSavedExports({ db }: Platform, caller: Caller): Promise<SavedExport[]> {
  return saved.findSavedExports(db, permitted(caller, "WORKFLOWS_READ"));
}

/** Like a webhook, a link hands out results and outlives the key that made it. */
export async function createSavedExport(
  { db }: Platform,
  caller: Caller,
  { name, ...request }: ExportRequest & { name: string },
): Promise<{ savedExport?: SavedExport; path?: string; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const errors = checkName(name);
  if (JSON.stringify(request).length > MAX_REQUEST_LENGTH)
    errors.push(
      userError("TOO_LARGE", ["where"], `An export is described in at most ${MAX_REQUEST_LENGTH} characters.`),
    );
  if ((await saved.findSavedExports(db, organizationId)).length >= MAX_SAVED_EXPORTS)
    errors.push(userError("TOO_LARGE", [], `An organization has at most ${MAX_SAVED_EXPORTS} saved exports.`));
  await planExport(db, organizationId, request).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    errors.push(userError(error.code === "TOO_COSTLY" ? "TOO_LARGE" : "INVALID_INPUT", [], error.message));
  });
  if (errors.length > 0) return { errors };

  const secret = randomBytes(24).toString("base64url");
  const savedExport = await saved.insertSavedExport(db, { organizationId, name, request, secretHash: hashOf(secret) });
  return { savedExport, path: `${LINKS}${secret}.${request.format}`, errors };
}

export async function deleteSavedExport(
  { db }: Platform,
  caller: Caller,
  id: string,
): Promise<{ deleted: boolean; errors: UserError[] }> {
  const deleted = await saved.removeSavedExport(db, permitted(caller, "WORKFLOWS_WRITE"), id);
  return { deleted, errors: deleted ? [] : [userError("NOT_FOUND", ["id"], "There is no such saved export.")] };
}

/** Undefined for a link that is unknown or revoked. Nothing else in the link changes what it gives. */
export async function openLink({ db, limitRate }: Platform, path: string): Promise<ExportFile | undefined> {
  const found = await saved.findSavedExport(db, hashOf(path.slice(LINKS.length).replace(/\.\w+$/, "")));
  if (!found) return undefined;
  limitRate(found.id);
  await saved.recordDownload(db, found.id);
  return openExport(db, found.organizationId, found.request as unknown as ExportRequest);
}
