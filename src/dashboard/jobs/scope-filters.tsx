import type { ReactNode } from "react";
import type { JobFilter, PageType } from "../../sdk/index.ts";
import type { Address } from "../parts/address.ts";
import { ChoiceFilter, LinkedFilter, TextFilter } from "../parts/filters.tsx";
import { PageTypeOptions } from "../parts/form.tsx";
import { sentence } from "../parts/words.ts";

export function scopeIn({ get }: Address): Omit<JobFilter, "status"> {
  return {
    domain: get("domain"),
    pageType: get<PageType>("pageType"),
    workflowId: get("workflowId"),
    runId: get("runId"),
  };
}

/** For a question before an action, such as "of shop.example in this run". */
export function describeScope({ domain, search, pageType, workflowId, runId }: JobFilter): string {
  const parts = [
    `of ${domain ?? "all domains"}`,
    search && `with “${search}” in the URL`,
    pageType && `with the page type ${sentence(pageType)}`,
    (runId && "in this run") ?? (workflowId && "in this workflow"),
  ];
  return parts.filter(Boolean).join(" ");
}

/** The filters that jobs and results share, around those of one of them. */
export function ScopeFilters({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <TextFilter name="domain" label="Domain" />
      <ChoiceFilter name="pageType" label="Page type">
        <PageTypeOptions />
      </ChoiceFilter>
      {children}
      <LinkedFilter name="workflowId" label="One workflow" />
      <LinkedFilter name="runId" label="One run" />
    </>
  );
}
