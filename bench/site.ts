import type { Attribute, Example, Page, Values } from "../src/engine/index.ts";
import type { LearningInput } from "../src/engine/learn/labelling.ts";
import { learn } from "../src/engine/learn/learn.ts";
import type { Revision } from "../src/engine/learn/revision.ts";
import { type Teaching, teach } from "../src/engine/learn/teach.ts";
import { type Assessment, assess } from "../src/engine/monitor/assess.ts";
import { newHistory, type SiteHistory } from "../src/engine/monitor/health.ts";
import { type ObservedReading, readAndObserve } from "../src/engine/monitor/observe.ts";
import { noteChange, noteRereading, noteResult } from "../src/engine/monitor/record.ts";
import type { TypeSpec } from "../src/engine/page-types/index.ts";
import { EMPTY_SCHEMA, type Schema } from "../src/engine/schema/schema.ts";

const BATCH = 8;

export interface Result {
  page: Page;
  values: Values;
  /** As they were before any heal. */
  firstValues: Values;
  hasLayout: boolean;
}

/** Plays the server's part for one domain, in memory: it reads in batches, keeps the history and heals when asked to. */
export class Site {
  readonly heals: Revision[] = [];
  schema: Schema = EMPTY_SCHEMA;
  history: SiteHistory = newHistory();
  override: Attribute[] = [];
  /** A result's id, and the time of its fetch, is its place here. A deleted one leaves a gap. */
  readonly results: (Result | undefined)[] = [];
  private readonly pageType: TypeSpec;

  constructor(pageType: TypeSpec) {
    this.pageType = pageType;
  }

  discover(pages: Page[]): void {
    this.schema = learn(this.schema, { pageType: this.pageType, shared: false, pages }).schema;
  }

  teach(examples: Example[], others?: Page[]): Teaching {
    const teaching = teach(this.schema, { pageType: this.pageType, examples, others });
    this.change(teaching.schema, teaching.learnt, ({ page }) => examples.some((example) => example.page === page));
    return teaching;
  }

  /** Puts a schema in force, and reads some stored pages again. */
  change(
    schema: Schema,
    fields: string[],
    isReread: (result: Result, at: number) => boolean,
    attempted?: string[],
  ): void {
    this.schema = schema;
    this.history = noteChange(this.history, fields, { attempted });
    for (const [at, result] of this.results.entries()) {
      if (!result || !isReread(result, at)) continue;
      const { extraction, observation } = this.read(result.page, at);
      Object.assign(result, { values: extraction.values, hasLayout: !observation.isNewLayout });
      this.history = noteRereading(this.history, { id: `${at}`, observation });
    }
  }

  read(page: Page, fetchedAt?: number): ObservedReading {
    const { pageType, override: attributes, history } = this;
    return readAndObserve(page, {
      pageType,
      attributes,
      schemas: [{ ...this.schema, id: "own", shared: false }],
      history,
      fetchedAt,
    });
  }

  /** Reads one batch, with no heal. */
  fetch(pages: Page[]): Assessment {
    for (const { page, extraction, observation } of pages.map((page) => ({ page, ...this.read(page) }))) {
      const { values } = extraction;
      const at = this.results.push({ page, values, firstValues: values, hasLayout: !observation.isNewLayout }) - 1;
      this.history = noteResult(this.history, { id: `${at}`, url: page.url, at, observation });
    }
    return assess(this.history);
  }

  /** The results as they stand once all work is done. */
  crawl(pages: Page[]): Result[] {
    const first = this.results.length;
    for (let from = 0; from < pages.length; from += BATCH)
      if (this.fetch(pages.slice(from, from + BATCH)).heal) this.heal();
    return this.results.slice(first) as Result[];
  }

  /** Runs the heal that the history asks for. */
  heal(more: Partial<LearningInput> = {}): Revision {
    const { heal: asked, good } = assess(this.history);
    if (!asked) throw new Error("No heal was asked for.");
    const pagesOf = (ids: string[]): Page[] => ids.flatMap((id) => this.results[Number(id)]?.page ?? []);
    const input = {
      pageType: this.pageType,
      shared: false,
      pages: pagesOf(asked.failing),
      good: pagesOf(good),
      fields: asked.fields,
    };
    const revision = learn(this.schema, { ...input, ...more });
    this.heals.push(revision);
    this.change(
      revision.schema,
      [...revision.changed, ...revision.repaired],
      ({ hasLayout }, at) => at >= asked.since || !hasLayout,
      asked.fields,
    );
    return revision;
  }
}
