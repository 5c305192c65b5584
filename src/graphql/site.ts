import { historyOf, isSortKey, listWorstFirst, type RankedHealth } from "../services/schemas/health.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { COST_OF_QUERY } from "./costs.ts";
import { BucketSize, HealthRef, HistoryBucketRef } from "./health.ts";
import { PageTypeEnum } from "./page-type.ts";
import { DomainRef } from "./refs.ts";

const TREND_BUCKETS = 24;

const SiteRef = builder.objectRef<RankedHealth>("Site").implement({
  description: "One page type of one domain.",
  fields: (t) => ({
    domain: t.field({ type: DomainRef, resolve: ({ domain }) => ({ name: domain }) }),
    pageType: t.expose("pageType", { type: PageTypeEnum }),
    health: t.expose("current", { type: HealthRef }),
    trend: t.field({
      description: `The latest ${TREND_BUCKETS} buckets of Domain.history.`,
      type: [HistoryBucketRef],
      args: { bucket: t.arg({ type: BucketSize, required: true, defaultValue: "HOUR" }) },
      complexity: { field: COST_OF_QUERY, multiplier: TREND_BUCKETS },
      resolve: ({ domain, pageType }, { bucket }, { platform, caller }) =>
        historyOf(platform, caller(), { domain, pageType, bucket, last: TREND_BUCKETS }),
    }),
  }),
});

builder.queryField("sites", (t) =>
  t.connection(
    {
      description: "What the caller has finished jobs of, worst first: by state, then by score.",
      type: SiteRef,
      args: { search: t.arg.string({ description: "Only domains whose name holds this." }) },
      complexity: costOfConnection,
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<RankedHealth>(
          args,
          (site) => site.sortKey,
          (slice) => listWorstFirst(platform, caller(), args.search ?? "", slice),
          isSortKey,
        ),
    },
    { name: "SiteConnection" },
    { name: "SiteEdge" },
  ),
);
