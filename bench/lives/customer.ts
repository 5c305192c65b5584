import type { PageType, Values } from "../../src/engine/index.ts";
import * as sdk from "../../src/sdk/index.ts";
import { until } from "../faults/waiting.ts";

export interface Standing {
  health: { state: string; driftingFields: string[]; reasons: { code: string }[] } | null;
  schema: { id: string; scope: string } | null;
  attributes: { name: string; origin: string; selectors: { expression: string }[] }[];
  runs: { nodes: { scope: string; trigger: string; outcome: string; reason: string }[] };
}

const STANDING = `query ($domain: String!, $pageType: PageType!) { domain(name: $domain) {
  health(pageType: $pageType) { state driftingFields reasons { code } }
  schema(pageType: $pageType) { id scope }
  attributes(pageType: $pageType) { name origin selectors { expression } }
  runs(first: 30) { nodes { scope trigger outcome reason } } } }`;

const REVISIONS = "query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Job { revisions { values } } } }";
const JOBS_PER_QUERY = 16;

/** The mutations whose input is not named after them. */
const SHARED_INPUTS: Record<string, string> = { rollBackSchema: "SchemaVersion", deleteJobs: "JobSelection" };

/** One organization's calls about one domain and page type. */
export class Customer {
  readonly #client: sdk.Client;
  readonly site: { domain: string; pageType: PageType };

  constructor(client: sdk.Client, site: Customer["site"]) {
    this.#client = client;
    this.site = site;
  }

  /** Runs the mutation of this name, and returns its payload. */
  async mutate<Payload>(
    name: string,
    input: object,
    fields = "",
  ): Promise<Payload & { errors: { message: string }[] }> {
    const type = SHARED_INPUTS[name] ?? name.replace(/^./, (first) => first.toUpperCase());
    const operation = `mutation ($input: ${type}Input!) { payload: ${name}(input: $input) { errors { message } ${fields} } }`;
    return (await this.#ask<{ payload: never }>(operation, { input })).payload;
  }

  /** Returns the ids of the finished jobs. */
  async crawl(pages: sdk.PageInput[]): Promise<string[]> {
    const input = { pages, extractor: { pageType: this.site.pageType }, waitSeconds: 240 };
    const { jobs, errors } = await this.mutate<{ jobs: { id: string }[] }>("submitJobs", input, "jobs { id }");
    if (errors[0]) throw new Error(errors[0].message);
    return jobs.map(({ id }) => id);
  }

  async settle(): Promise<void> {
    const isIdle = async (): Promise<boolean> => {
      const { backlog } = await this.#client.request(sdk.BacklogDocument);
      return backlog.jobs + backlog.schemaRuns === 0;
    };
    await until(`the work on ${this.site.domain} to settle`, isIdle, 150);
  }

  /** For each job, the values of its revisions in order. */
  async revisionsOf(jobIds: string[]): Promise<Values[][]> {
    const found: Values[][] = [];
    for (let from = 0; from < jobIds.length; from += JOBS_PER_QUERY) {
      const ids = jobIds.slice(from, from + JOBS_PER_QUERY);
      const { nodes } = await this.#ask<{ nodes: { revisions: { values: Values }[] }[] }>(REVISIONS, { ids });
      found.push(...nodes.map(({ revisions }) => revisions.map(({ values }) => values)));
    }
    return found;
  }

  async standing(): Promise<Standing | null> {
    return (await this.#ask<{ domain: Standing | null }>(STANDING, this.site)).domain;
  }

  #ask<Data>(operation: string, variables: Record<string, unknown>): Promise<Data> {
    return this.#client.request<Data, Record<string, unknown>>(operation, variables);
  }
}
