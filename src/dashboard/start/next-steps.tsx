import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { PageType } from "../../sdk/index.ts";
import { useCan, useCanTeach } from "../api/session.ts";
import { UPLOADS_DOMAIN } from "../api/uploading.ts";
import type { JobDetailFragment } from "../generated/graphql.ts";
import { jobPath, pathWith, workbenchPath } from "../parts/address.ts";
import { Confidence } from "../parts/marks.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { sentence } from "../parts/words.ts";
import { WatchForm } from "./watch-form.tsx";

/** What a crawl from a page that is not itself the thing wanted extracts. Null is every type. */
const CRAWLED: Partial<Record<PageType, PageType | null>> = {
  PRODUCT_LIST: "PRODUCT",
  BESTSELLER: "PRODUCT",
  LINK_LIST: null,
  SERP: null,
  DOCUMENT: null,
};

/** What the page is, and what can be done with it. */
export function NextSteps({ job }: { job: JobDetailFragment }): ReactNode {
  const [isWatching, setWatching] = useState(false);
  const canTeach = useCanTeach();
  const canRepeat = useCan("WORKFLOWS_READ", "WORKFLOWS_WRITE") && job.domain.name !== UPLOADS_DOMAIN;
  const { id, url, finalUrl, pageType, domain, result } = job;
  if (!pageType) return null;
  const confidence = result?.pageTypeConfidence ?? null;
  const crawl = {
    url: new URL("/", finalUrl ?? url).href,
    pageType: pageType in CRAWLED ? CRAWLED[pageType] : pageType,
  };
  return (
    <section className="panel" aria-label="This page">
      <div className="panel-head page-summary">
        <h2>
          {sentence(pageType)} <span className="muted">on {domain.name}</span>
        </h2>
        <span className="row muted">
          {confidence !== null && (
            <span>
              <Confidence of={confidence} /> sure of the type
            </span>
          )}
          <Link className="button" to={jobPath(id)}>
            Details
          </Link>
        </span>
      </div>
      {canTeach && (
        <div className="steps">
          {canRepeat && (
            <>
              <div>
                <Toggle isOpen={isWatching} onChange={setWatching}>
                  Watch this
                </Toggle>
                <p>Read it again on a schedule, and keep its history.</p>
              </div>
              <div>
                <Link className="button" to={pathWith("/crawls", crawl)}>
                  Get the whole site
                </Link>
                <p>Find and read the other pages of {domain.name}.</p>
              </div>
            </>
          )}
          <div>
            <Link className="button" to={workbenchPath({ name: domain.name, pageType }, { job: id })}>
              Get other fields
            </Link>
            <p>
              Click them in the page, or <Link to="/page-types">make a page type</Link>.
            </p>
          </div>
        </div>
      )}
      {isWatching && <WatchForm url={url} pageType={pageType} />}
    </section>
  );
}
