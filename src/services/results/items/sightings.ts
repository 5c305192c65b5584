import { v7 as idAt } from "uuid";
import { plainJson } from "../../../db/expressions.ts";
import type { Origin, Sighting, Statement } from "../../../db/item-tables.ts";
import type { NewResult } from "../../../db/results.ts";
import type { TypeSpec } from "../../../engine/page-types/index.ts";
import { digestOf, itemUrlOf, productUrlOf, urlIdOf } from "./item-urls.ts";
import { type ReadResult, statementsIn } from "./statements.ts";

type Provenance = Pick<NewResult, "fetchedAt" | "url" | "workflowRunId" | "workflowId" | "reference">;

export type SightedResult = ReadResult & Provenance & Pick<NewResult, "jobId" | "fetchId" | "pageType">;
export type GoneFetch = Provenance & { jobId: string | null };

/** How JSON.stringify writes what Postgres cannot hold: a NUL, or half of a character. */
const UNSTORABLE = /\\u(?:0000|d[89a-f])/;

function originOf({ fetchedAt, url, jobId, workflowRunId, workflowId, reference }: GoneFetch): Origin {
  return { at: fetchedAt.toISOString(), url, jobId, runId: workflowRunId, workflowId, reference };
}

/** The first id of its millisecond. */
export function fetchIdAt(time: Date): string {
  return idAt({ msecs: time.getTime(), seq: 0, random: new Uint8Array(16) });
}

export function sightingsIn(organizationId: string, result: SightedResult, spec: TypeSpec): Sighting[] {
  const byUrl = new Map<string, Statement>();
  for (const statement of statementsIn(result, spec)) {
    const urlId = urlIdOf(organizationId, statement.url);
    const first = byUrl.get(urlId);
    byUrl.set(urlId, first ? { ...first, mentions: [...first.mentions, ...statement.mentions] } : statement);
  }
  const origin = originOf(result);
  return [...byUrl].map(([urlId, given]) => {
    const text = JSON.stringify(given);
    const statement: Statement = UNSTORABLE.test(text) ? JSON.parse(plainJson(given)) : given;
    return { urlId, fetchId: result.fetchId, origin, digest: digestOf(text), statement };
  });
}

/** Its id comes from its time, which is all that is kept of such a fetch once its job is deleted. */
export function sightingsOfGone(organizationId: string, fetch: GoneFetch): Sighting[] {
  const urlIds = new Set([itemUrlOf(fetch.url), productUrlOf(fetch.url)].map((url) => urlIdOf(organizationId, url)));
  const [fetchId, origin] = [fetchIdAt(fetch.fetchedAt), originOf(fetch)];
  return [...urlIds].map((urlId) => ({ urlId, fetchId, origin, digest: null, statement: null }));
}
