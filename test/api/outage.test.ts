import { sql } from "kysely";
import { expect, test } from "vitest";
import { runSelvage } from "../kit/selvage.ts";
import { upload, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const { operator, errors } = selvage;
const { db } = selvage.platform;

test("a worker goes on after it could not strike a turn off the queue", async () => {
  await sql`create function refuse() returns trigger language plpgsql as 'begin raise ''No room''; end'`.execute(db);
  await sql`create trigger refuse before delete on graphile_worker._private_jobs for each row execute function refuse()`.execute(
    db,
  );
  await operator.crawl([upload("shop.example", 1)], null);
  await expect
    .poll(() => errors.filter(({ msg }) => msg.startsWith("Failed to complete jobs")).length)
    .toBeGreaterThan(1);
  await sql`drop function refuse cascade`.execute(db);

  const [job] = await operator.crawl([upload("shop.example", 2)]);
  expect(job.result.values).toMatchObject(ware(2));
  expect(errors.splice(0).filter(({ msg }) => !msg.includes("No room"))).toEqual([]);
});
