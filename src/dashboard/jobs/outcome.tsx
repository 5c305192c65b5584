import type { ReactNode } from "react";
import { Link } from "react-router";
import { PROGRESS_POLL_MS } from "../api/polling.ts";
import { UPLOADS_DOMAIN } from "../api/uploading.ts";
import type { JobDetailFragment, JobQuery } from "../generated/graphql.ts";
import { sitePath } from "../parts/address.ts";
import { DocumentPanel } from "../parts/document-panel.tsx";
import { Chips, Confidence, Score, State, Time } from "../parts/marks.tsx";
import { Facts, Panel } from "../parts/screen.tsx";
import { Empty, Loading, Notice } from "../parts/states.tsx";
import { WebLink } from "../parts/value.tsx";
import { sentence, shortUrl } from "../parts/words.ts";
import { BackOff } from "./back-off.tsx";
import { RowsTable } from "./rows-table.tsx";
import { UnusedSelectors } from "./unused-selectors.tsx";
import { ValuesTable } from "./values-table.tsx";

export function whileUnfinished({ job }: JobQuery): number | false {
  return job !== null && !job.finishedAt && PROGRESS_POLL_MS;
}

/** What came of a job: its progress, its failure or its values. A `summary` takes the place of the scores. */
export function Outcome({ job, summary }: { job: JobDetailFragment; summary?: ReactNode }): ReactNode {
  const { result, failure, pageType } = job;
  if (failure) {
    return (
      <Notice tone="bad">
        <strong>{sentence(failure.code)}.</strong> {failure.message}
      </Notice>
    );
  }
  if (job.backOff) {
    return (
      <Notice tone="warn">
        <BackOff of={job.backOff} />
      </Notice>
    );
  }
  if (!result || !pageType) {
    const none = job.status === "CANCELLED" ? "The job was cancelled" : "The page was stored, with no extractor";
    return (
      <Panel title="Values" actions={<State of={job.status} />}>
        {job.finishedAt ? <Empty title={none} /> : <Loading />}
      </Panel>
    );
  }
  const site = { name: job.domain.name, pageType };
  const values = result.values as Record<string, unknown>;
  const { composite, completeness, validation } = result.qualityScore;
  return (
    <>
      {result.warnings.map(({ message }) => (
        <Notice key={message} tone="warn">
          {message}
        </Notice>
      ))}
      {result.goneAt && (
        <Notice tone="bad">
          This URL has been gone since <Time of={result.goneAt} />, so these values are out of date.
        </Notice>
      )}
      {site.name === UPLOADS_DOMAIN && (
        <Notice tone="warn">
          The file does not say where it came from, so its relative links lead to {UPLOADS_DOMAIN}. To put that right,
          submit it again with the address that it was saved from.
        </Notice>
      )}
      {summary ?? (
        <div className="panel figures">
          <Facts
            facts={{
              Score: <Score of={composite} />,
              Completeness: <Score of={completeness} />,
              Validation: <Score of={validation} />,
              "Page type confidence": <Confidence of={result.pageTypeConfidence} />,
              Layout: <Chips names={[...new Set(result.layouts.map(({ key }) => key))]} />,
              Domain: <Link to={sitePath(site)}>{site.name}</Link>,
            }}
          />
        </div>
      )}
      <Panel
        title="Values"
        actions={
          <small className="clip">
            <WebLink url={job.url}>{shortUrl(job.url)}</WebLink>
          </small>
        }
      >
        <ValuesTable site={site} jobId={job.id} values={values} evidence={result.evidence} />
      </Panel>
      <RowsTable values={values} evidence={result.evidence} />
      <DocumentPanel markdown={values.markdown} />
      <UnusedSelectors unused={result.unusedSelectors} />
    </>
  );
}
