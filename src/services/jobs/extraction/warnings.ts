import type { JobWithPage } from "../../../db/jobs.ts";
import type { Identity, Warning } from "../../../db/vocabulary.ts";
import type { JobWarning } from "../../../db/workflow-tables.ts";
import type { Content } from "../../runtime/engine-work/reading.ts";

/** Says so if the page is probably not of the type that it was read as. */
export function doubtOfType({
  pageType,
  extraction: { pageTypeConfidence },
}: Pick<Content, "pageType" | "extraction">): string | undefined {
  if (pageTypeConfidence >= 0.5) return undefined;
  return `The page is probably not of the type ${pageType}: the confidence that it is one is ${pageTypeConfidence}.`;
}

/** What a URL sells. A value that is missing for once keeps its last known one, as does a page of another type. */
export function identityOf(content: Content, earlier: Identity): Identity {
  if (doubtOfType(content)) return earlier;
  const { sku, currency } = content.extraction.values;
  return {
    sku: typeof sku === "string" ? sku : earlier.sku,
    currency: typeof currency === "string" ? currency : earlier.currency,
  };
}

/** Reasons to doubt that the values, though rightly read, are those of the thing that the caller is watching. */
export function warningsFor(job: JobWithPage, content: Content, earlier: Identity): Warning[] {
  const { sku, currency } = identityOf(content, earlier);
  const warnings: Warning[] = [];
  if (pathOf(job.url) !== pathOf(job.finalUrl)) {
    warnings.push({ code: "REDIRECTED", message: `The URL redirected to another path: ${job.finalUrl}` });
  }
  if (earlier.sku && sku !== earlier.sku) {
    warnings.push({ code: "SKU_CHANGED", message: `The SKU at this URL was ${earlier.sku} and is now ${sku}.` });
  }
  if (earlier.currency && currency !== earlier.currency) {
    warnings.push({
      code: "CURRENCY_CHANGED",
      message: `The currency at this URL was ${earlier.currency} and is now ${currency}.`,
    });
  }
  const doubt = doubtOfType(content);
  if (doubt) warnings.push({ code: "OTHER_PAGE_TYPE", message: doubt });
  if (content.needsRendering) {
    const message = job.steps.some(({ name }) => name === "RENDER")
      ? "The page was rendered and stayed an empty shell. A request for its data failed, or the workflow needs a waitFor."
      : "The page is an empty shell that scripts fill in. Fetch it with a workflow that has render on.";
    warnings.push({ code: "NEEDS_RENDERING", message });
  }
  return [...warnings, ...rowsLeftOut(job, content)];
}

export function rowsLeftOut({ steps }: JobWithPage, { signOfMoreRows }: Content): (Warning & JobWarning)[] {
  const advice = "A workflow that renders it with the action CLICK_UNTIL_DONE or SCROLL_TO_END reads the rest.";
  const message = steps.findLast(({ name }) => name === "RENDER")?.isCutShort
    ? "The page was still growing when its rendering reached the limits on time or requests."
    : signOfMoreRows && `${signOfMoreRows} ${advice}`;
  return message ? [{ code: "ROWS_LEFT_OUT", message }] : [];
}

/** One warning for each problem, with the fields that it touched. A column's evidence has its cells' problems. */
export function valuesLeftOut({ extraction }: Content): JobWarning[] {
  const touched = extraction.evidence.filter(({ row, problem }) => row === null && problem);
  return [...new Set(touched.map(({ problem }) => problem))].map((problem) => {
    const fields = touched.filter((one) => one.problem === problem).map(({ field }) => field);
    return { code: "VALUES_LEFT_OUT", message: `Not read in full (${fields.join(", ")}): ${problem}` };
  });
}

function pathOf(url: string): string {
  return new URL(url).pathname.replace(/\/$/, "");
}

/** The warnings about a page that was read without a job's result. */
export function doubtsAbout(reading: Parameters<typeof doubtOfType>[0], isShell: boolean): string[] {
  const shell = isShell ? "The page is an empty shell that scripts fill in, and they were not run." : undefined;
  return [doubtOfType(reading), shell].filter((doubt) => doubt !== undefined);
}
