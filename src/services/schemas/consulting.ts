import { insertModelCall, lockSpending, settleModelCall } from "../../db/model-calls.ts";
import { getOrganization } from "../../db/organizations.ts";
import type { SchemaRun } from "../../db/schema-runs.ts";
import type { Site } from "../../db/sites.ts";
import type { ModelCallOutcome } from "../../db/vocabulary.ts";
import type { Pick } from "../../engine/learn/labels/model-teacher.ts";
import { estimateTokens } from "../../engine/learn/labels/pruning.ts";
import { templateOf } from "../../engine/page-types/index.ts";
import { attributesIn } from "../../engine/schema/schema.ts";
import { MAX_ANSWER_TOKENS, promptFor, type Question } from "../../net/claude.ts";
import type { Visited } from "../runtime/engine-work/reading.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Model, Platform } from "../runtime/platform.ts";
import { endRetries, postponeConsultation } from "./consultation-retries.ts";
import { fieldsLeft, type Proposal, propose } from "./proposing.ts";
import type { RunPages } from "./run-pages.ts";

const MAX_PAGES_TOGETHER = 3;
const SECRET_PARAMETER =
  /[?&;](?:[\w.-]*(?:token|key|secret|passw(?:or)?d|signature|sess(?:ion)?_?(?:id)?)|auth|jwt|pwd|sid|sig)=/i;

/** The pages that a model may be sent: the public ones, and the private ones if their organization has allowed it. */
export async function samplesForModel({ db, model }: Platform, { site, pages }: Proposal): Promise<Visited[]> {
  if (!model) return [];
  const owner = site.organizationId ? await getOrganization(db, site.organizationId) : undefined;
  return pages.filter((page) => isPublic(page) || owner?.sendsPrivatePagesToModel);
}

/** A link can be a credential too, as in `?token=`, `?api_key=` or `;jsessionid=`. */
function isPublic({ shareable = false, url, finalUrl }: Visited): boolean {
  return shareable && !SECRET_PARAMETER.test(url) && !SECRET_PARAMETER.test(finalUrl);
}

/**
 * Asks Claude for the fields that the page's own teachers left unsettled: the small model first, the large one if
 * under half of the scored fields then verify, and several pages together if that fails too or their layouts differ.
 */
export async function consult(platform: Platform, run: SchemaRun, site: Site, input: RunPages): Promise<Proposal> {
  const { db, engine, model } = platform;
  let best = await propose(platform, site, input);
  const allowed = await samplesForModel(platform, best);
  if (!model || allowed.length === 0) return best;

  const pageType = await specOf(db, site.organizationId, site.pageType);
  const scored = templateOf(pageType).filter((field) => field.scored);
  const outlines = (await engine.run("outline", { samples: allowed, pageType, limit: MAX_PAGES_TOGETHER })).map(
    ({ sample, text }) => ({ sample: best.pages.indexOf(allowed[sample] as Visited), text }),
  );
  const isPoor = (): boolean => {
    const verified = attributesIn(best.revision.schema).filter(({ name }) => !fieldsLeft(best).includes(name));
    return scored.filter(({ name }) => verified.some((one) => one.name === name)).length < scored.length / 2;
  };
  const attempts = [
    { name: model.small, pages: outlines.slice(0, 1), isNeeded: (): boolean => true },
    { name: model.large, pages: outlines.slice(0, 1), isNeeded: isPoor },
    {
      name: model.large,
      pages: outlines,
      isNeeded: (): boolean => outlines.length > 1 && (isPoor() || best.revision.layouts.length > 1),
    },
  ];

  let kept: Pick[] = [];
  for (const { name, pages, isNeeded } of attempts) {
    const fields = templateOf(pageType).filter((field) => fieldsLeft(best).includes(field.name));
    if (!isNeeded() || fields.length === 0) continue;
    const { outcome, picks, retryAfterMs } = await ask(platform, model, run, {
      model: name,
      pageType: site.pageType,
      description: typeof pageType === "string" ? undefined : pageType.description,
      fields,
      pages,
    });
    if (outcome === "UNAVAILABLE" || outcome === "OVER_BUDGET") {
      const reason = await postponeConsultation(db, site, run.payerId, outcome, retryAfterMs);
      return kept.length === 0 ? { ...best, revision: { ...best.revision, reason } } : best;
    }
    const together = [...picks.filter((pick) => fields.some((field) => field.name === pick.field)), ...kept];
    const next = await propose(platform, site, input, { picks: together });
    if (!next.revision.isBetter || fieldsLeft(next).length >= fieldsLeft(best).length) continue;
    [best, kept] = [{ ...next, discoveredBy: pages.length > 1 ? "LLM_MULTI_SAMPLE" : "LLM" }, together];
  }
  await endRetries(db, site);
  return best;
}

/** Reserves the most that a call can cost before making it, so that calls under way cannot overrun the budget together. */
async function ask(
  { db, log, stopping }: Platform,
  { claude, dailyTokens, dailyTokensPerOrganization }: Model,
  { id: runId, payerId }: SchemaRun,
  question: Question,
): Promise<{ outcome: ModelCallOutcome; picks: Pick[]; retryAfterMs?: number }> {
  const inputTokens = estimateTokens(Object.values(promptFor(question)).join());
  const most = inputTokens + MAX_ANSWER_TOKENS;
  const call = { runId, payerId, model: question.model };
  const callId = await db.transaction().execute(async (tx) => {
    const { byAll, byPayer } = await lockSpending(tx, payerId);
    if (byAll + most <= dailyTokens && byPayer + most <= dailyTokensPerOrganization) {
      return insertModelCall(tx, { ...call, outcome: "PENDING", inputTokens, outputTokens: MAX_ANSWER_TOKENS });
    }
    await insertModelCall(tx, { ...call, outcome: "OVER_BUDGET", inputTokens: 0, outputTokens: 0 });
    return undefined;
  });
  if (!callId) return { outcome: "OVER_BUDGET", picks: [] };

  const { outcome, picks, usage, problem, retryAfterMs } = await claude.ask(question, stopping);
  if (problem) log.warn({ model: question.model }, `Claude could not be asked: ${problem}`);
  await settleModelCall(db, callId, { outcome, ...usage });
  return { outcome, picks, retryAfterMs };
}
