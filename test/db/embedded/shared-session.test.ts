import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test, vi } from "vitest";
import { SharedSession } from "../../../src/db/embedded/shared-session.ts";
import { query } from "../../../src/db/embedded/wire.ts";
import { initialized, scratchFolder } from "./kit.ts";

test("a query that waits behind an idle transaction gets an error, not a deadlock", async () => {
  const postgres = await PGlite.create(join(await initialized(scratchFolder()), "postgres"));
  onTestFinished(() => postgres.close());
  const replies: string[] = [];
  const session = new SharedSession(postgres, (connection, parts) => {
    replies.push(`${connection}: ${Buffer.concat(parts)}`);
  });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());

  session.request(1, query("begin"));
  session.request(2, query("select 'refused'"));
  await vi.advanceTimersByTimeAsync(29_000);
  expect(replies).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1_000);
  session.request(2, query("select 'answered'"));
  session.request(1, query("commit"));
  await vi.advanceTimersByTimeAsync(60_000);

  const expected = [/^1:.*BEGIN/s, /^2:.*one transaction at a time/s, /^1:.*COMMIT/s, /^2:.*answered/s];
  expect(replies).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
