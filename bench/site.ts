import {
  discover,
  type Example,
  type Page,
  type PageType,
  sameLayout,
  teachFrom,
  type Values,
} from "../src/engine/index.ts";
import { graft } from "../src/engine/learn/grafting.ts";
import { type Healing, heal } from "../src/engine/learn/healing/index.ts";
import {
  assess,
  newWatch,
  noteLesson,
  noteResult,
  noteVersion,
  readWatched,
  reread,
  type Watch,
} from "../src/engine/monitor/index.ts";
import { type Layout, layoutsOf } from "../src/engine/schema/layouts.ts";
import type { Guide } from "../src/engine/schema/merging.ts";

const BATCH = 8;

export interface Result {
  page: Page;
  values: Values;
}

/** Plays the server's part for one domain, in memory: it reads in batches, keeps the watch and heals when asked to. */
export class Site {
  readonly heals: Healing[] = [];
  guide: Guide = { attributes: [], layouts: [] };
  watch: Watch = newWatch();
  /** A result's id, and the time of its fetch, is its place here. */
  private readonly results: Result[] = [];
  private readonly pageType: PageType;

  constructor(pageType: PageType) {
    this.pageType = pageType;
  }

  discover(pages: Page[]): void {
    const { attributes, layouts } = discover(pages, { pageType: this.pageType, shared: false });
    this.guide.attributes = attributes;
    this.learnLayouts(layouts);
  }

  teach(examples: Example[]): void {
    const { pageType, guide: inForce, watch } = this;
    const lesson = teachFrom(examples, { pageType }).attributes;
    const pages = examples.map(({ page, values }) => {
      const at = this.results.push({ page, values }) - 1;
      return { id: `${at}`, page, fields: Object.keys(values) };
    });
    const attributes = graft({ pageType, lesson, examples: pages, inForce, watch });
    this.guide.attributes = attributes;
    this.learnLayouts(layoutsOf(examples.map(({ page }) => page)));
    const begun = noteVersion(watch, { changed: lesson.map(({ name }) => name), unrepaired: [] });
    this.watch = noteLesson(begun, reread(pages, { pageType, lesson, attributes }));
  }

  /** The results as they stand once all work is done. */
  crawl(pages: Page[]): Result[] {
    const first = this.results.length;
    for (let from = 0; from < pages.length; from += BATCH) {
      const batch = pages.slice(from, from + BATCH).map((page) => ({ page, ...this.read(page) }));
      for (const { page, extraction, observation } of batch) {
        const at = this.results.push({ page, values: extraction.values }) - 1;
        this.watch = noteResult(this.watch, { id: `${at}`, url: page.url, at, observation });
      }
      this.healIfAsked();
    }
    return this.results.slice(first);
  }

  read(page: Page): ReturnType<typeof readWatched> {
    const schemas = [{ id: "own", ...this.guide }];
    return readWatched(page, { pageType: this.pageType, override: [], schemas, watch: this.watch });
  }

  private learnLayouts(layouts: Layout[]): void {
    for (const layout of layouts) {
      if (!this.guide.layouts.some((known) => sameLayout(known, layout))) this.guide.layouts.push(layout);
    }
  }

  private healIfAsked(): void {
    const { heal: asked, good } = assess(this.watch);
    if (!asked) return;
    const pagesOf = (ids: string[]): Page[] => ids.flatMap((id) => this.results[Number(id)]?.page ?? []);
    const failing = pagesOf(asked.failing);
    const { pageType, guide: inForce } = this;
    const healing = heal({
      failing,
      good: pagesOf(good),
      fields: asked.fields,
      pageType,
      shared: false,
      inForce,
      banned: [],
    });
    this.heals.push(healing);
    if (healing.isBetter) this.guide.attributes = healing.attributes;
    this.learnLayouts(healing.layouts);
    this.watch = noteVersion(this.watch, { changed: healing.repaired, unrepaired: healing.unrepaired });
    for (const result of this.results.slice(asked.since)) result.values = this.read(result.page).extraction.values;
  }
}
