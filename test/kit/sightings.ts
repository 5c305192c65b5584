import { v7 } from "uuid";
import { transact } from "../../src/db/transaction.ts";
import * as sdk from "../../src/sdk/index.ts";
import { updateItems } from "../../src/services/results/items/upkeep.ts";

const START = Date.parse("2024-05-01T00:00:00Z");

/** A result of the given minute with just these values, each read with a confidence of 0.9. */
export function resultAt(minute, url, fieldValues, more = {}) {
  const msecs = START + minute * 60_000;
  return {
    ...{ url, finalUrl: url, pageType: "PRODUCT", fieldValues, warnings: [], customFields: [], isDetected: false },
    ...{ jobId: v7(), fetchId: v7({ msecs }), fetchedAt: new Date(msecs) },
    ...{ workflowId: null, workflowRunId: null, reference: null },
    evidence: Object.keys(fieldValues).map((field) => ({ field, row: null, status: "VALID", confidence: 0.9 })),
    ...more,
  };
}

/** A new organization whose items are made straight from results, with no page to extract. */
export async function keeperOf(selvage) {
  const user = await selvage.newOrganization();
  const organizationId = atob((await user.request(sdk.ViewerDocument)).viewer.organization.id).split(":")[1];
  const update = (fetches, cause = "revised") =>
    transact(selvage.platform.db, (tx) => updateItems(tx, organizationId, fetches, cause));
  return { ...user, organizationId, update, store: (...results) => update({ results }) };
}
