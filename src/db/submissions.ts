import type { Insertable } from "kysely";
import type { Db, Tables } from "./tables.ts";

type Submission = Omit<Insertable<Tables["submissions"]>, "createdAt">;

/** Records the submission, or returns the earlier one with its key. A concurrent one is waited for. */
export async function claimIdempotencyKey(tx: Db, submission: Submission): Promise<Submission | undefined> {
  const claimed = await tx
    .insertInto("submissions")
    .values(submission)
    .onConflict((conflict) => conflict.doNothing())
    .returning("idempotencyKey")
    .executeTakeFirst();
  if (claimed) return undefined;
  return tx
    .selectFrom("submissions")
    .selectAll()
    .where("organizationId", "=", submission.organizationId)
    .where("idempotencyKey", "=", submission.idempotencyKey)
    .executeTakeFirstOrThrow();
}
