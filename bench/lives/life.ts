import type { Customer } from "./customer.ts";
import { countedFields, describe, isWrong, type Miss, missesOf, noCounts, type Visit } from "./judging.ts";
import type { Origin } from "./origin.ts";
import type { Look, Site } from "./site.ts";

/** What a site shows now. A sale, a translation or a removal reaches only some of its pages. */
type State = Look & { /** The design of every other page, in a split test. */ rival: number | undefined };

type Switch = { [Key in keyof Look]: Look[Key] extends boolean ? Key : never }[keyof Look];

interface Cast {
  site: Site;
  origin: Pick<Origin, "put">;
  /** Whether the customer uploads the pages, so that its schema is private. The neighbour always fetches. */
  uploads: boolean;
  customer: Customer;
  neighbour: Customer;
  operator: Customer;
}

/** Fetched at every step, beside two pages that are new. */
const WATCHED = [0, 1, 2, 3, 4, 5];
const EXAMPLES = 3;
const OVERRIDDEN = ["price", "currency", "regular_price"];

/** One site through time, as two organizations use it. */
export class Life {
  readonly site: Site;
  readonly counts = noCounts();
  readonly log: string[] = [];
  state: State = {
    ...{ design: 0, rival: undefined, build: 0, stock: "inStock", hasMovedClasses: false, hasReversedFacts: false },
    ...{ hasMarkup: false, isOnSale: false, isTranslated: false, isGone: false, isSoldByMaker: false },
  };
  readonly #cast: Cast;
  readonly #visits = new Map<Customer, Visit[]>();
  readonly #wrong = new Set<string>();
  readonly #taught = new Set<string>();
  #isOverridden = false;
  #step = 0;

  constructor(cast: Cast) {
    this.#cast = cast;
    this.site = cast.site;
  }

  change(changes: Partial<State>): void {
    Object.assign(this.state, changes);
  }

  toggle(name: Switch): void {
    this.state[name] = !this.state[name];
  }

  async take(name: string, step: (life: Life) => unknown): Promise<void> {
    this.log.push(`${this.#step} ${name}`);
    await step(this);
    await this.#settle();
    const fresh = WATCHED.length + 2 * this.#step;
    await this.#crawl(this.#cast.customer, [...WATCHED, fresh, fresh + 1]);
    this.#step++;
  }

  /** The neighbour watches products that their makers sell. */
  crawlAsNeighbour(): Promise<void> {
    return this.#crawl(
      this.#cast.neighbour,
      WATCHED.map((n) => 200 + n),
    );
  }

  async teach(fields: string[]): Promise<void> {
    const { customer } = this.#cast;
    const examples = (this.#visits.get(customer) ?? [])
      .filter(({ step, truth }) => step === this.#step - 1 && fields.every((field) => truth[field]))
      .slice(0, EXAMPLES)
      .map(({ jobId, truth }) => ({ jobId, values: Object.fromEntries(fields.map((name) => [name, truth[name]])) }));
    if (examples.length === 0) return;
    await this.#mutate(customer, "teachSchema", { examples });
    for (const field of fields) this.#taught.add(field);
  }

  async forget(): Promise<void> {
    const { customer } = this.#cast;
    await this.#mutate(customer, "removeTaughtFields", { ...customer.site, fields: this.site.taught.slice(0, 1) });
    await this.#dropWithdrawnLessons();
  }

  async toggleOverride(): Promise<void> {
    const { customer } = this.#cast;
    this.#isOverridden = !this.#isOverridden && this.site.pageType === "PRODUCT";
    const attributes = [{ name: "price", type: "NUMBER", css: [".price::text"] }];
    if (this.#isOverridden) await this.#mutate(customer, "setOverride", { ...customer.site, attributes });
    else await this.#mutate(customer, "deleteOverride", customer.site);
  }

  async rollBack(): Promise<void> {
    const { customer, operator } = this.#cast;
    const schema = (await customer.standing())?.schema;
    if (schema)
      await this.#mutate(schema.scope === "SHARED" ? operator : customer, "rollBackSchema", { id: schema.id });
    await this.#dropWithdrawnLessons();
  }

  async reextract(): Promise<void> {
    const { customer } = this.#cast;
    await this.#mutate(customer, "reextract", customer.site);
    for (const visit of this.#visits.get(customer) ?? []) visit.overridden = this.#overridden(customer);
  }

  async deleteJobs(): Promise<void> {
    const { customer } = this.#cast;
    await this.#judgeFinally(customer);
    await this.#mutate(customer, "deleteJobs", { filter: { domain: customer.site.domain } });
  }

  async end(): Promise<void> {
    for (const user of [...this.#visits.keys()]) await this.#judgeFinally(user);
    this.counts.wrong = this.#wrong.size;
  }

  async #mutate(user: Customer, name: string, input: object): Promise<void> {
    for (const { message } of (await user.mutate(name, input)).errors) this.log.push(`  ${name}: ${message}`);
  }

  /** A field whose lesson the user has taken back is no longer owed, on earlier pages either. */
  async #dropWithdrawnLessons(): Promise<void> {
    const { customer } = this.#cast;
    const attributes = (await customer.standing())?.attributes ?? [];
    const asked = attributes.flatMap(({ name, origin }) => (origin === "DISCOVERED" ? [] : name));
    for (const field of this.site.taught.filter((one) => !asked.includes(one))) {
      this.#taught.delete(field);
      for (const { optional } of this.#visits.get(customer) ?? []) optional.add(field);
    }
  }

  #overridden(user: Customer): Set<string> {
    return new Set(this.#isOverridden && user === this.#cast.customer ? OVERRIDDEN : []);
  }

  #lookOf(n: number, isSoldByMaker: boolean): Look {
    const { design, rival, isOnSale, isTranslated, isGone, stock } = this.state;
    return {
      ...this.state,
      design: n % 2 ? (rival ?? design) : design,
      isOnSale: isOnSale && n % 4 !== 1,
      isTranslated: isTranslated && n % 3 === 0,
      isGone: isGone && n % 5 < 2,
      stock: n % 7 === 3 ? "inStock" : stock,
      isSoldByMaker,
    };
  }

  /** One organization's work may give the other some. */
  async #settle(): Promise<void> {
    const { customer, neighbour } = this.#cast;
    for (const user of this.#visits.has(neighbour) ? [neighbour, customer, neighbour] : [customer]) await user.settle();
  }

  async #crawl(user: Customer, numbers: number[]): Promise<void> {
    const { site, origin, uploads, customer } = this.#cast;
    const isCustomer = user === customer;
    const pages = numbers.map((n) => ({ n, ...site.page(n, this.#lookOf(n, !isCustomer)) }));
    const jobIds = await user.crawl(
      pages.map(({ n, html }) => ({ url: origin.put(`/p/${n}`, html), ...(uploads && isCustomer && { html }) })),
    );
    const visits = pages.map(({ n, truth }, at) => ({
      ...{ n, truth, jobId: jobIds[at] as string, step: this.#step, overridden: this.#overridden(user) },
      optional: new Set(site.taught.filter((field) => !isCustomer || !this.#taught.has(field))),
    }));
    this.#visits.set(user, [...(this.#visits.get(user) ?? []), ...visits]);
    await this.#settle();

    const [first, settled] = await this.#judge(user, visits);
    this.counts.values += visits.flatMap(countedFields).length;
    this.counts.wrongAtFirst += first.filter(isWrong).length;
    if (first.length + settled.length === 0) return;
    const health = (await user.standing())?.health;
    const isMostlyLost = (field: string): boolean =>
      settled.filter((miss) => miss.field === field && !isWrong(miss)).length > visits.length / 2;
    if (health?.state === "HEALTHY" && [...this.#taught].some(isMostlyLost)) this.counts.unreported++;
    const outcome = `${describe(settled) || "right"}; ${health?.state} ${health?.driftingFields}`;
    this.log.push(`  ${isCustomer ? "" : "neighbour, "}at first: ${describe(first) || "right"}; settled: ${outcome}`);
  }

  /** The misses of the first revisions, and of the latest. */
  async #judge(user: Customer, visits: Visit[]): Promise<[Miss[], Miss[]]> {
    const revisions = await user.revisionsOf(visits.map(({ jobId }) => jobId));
    const missesAt = (place: number): Miss[] =>
      visits.flatMap((visit, at) => missesOf(this.site, visit, revisions[at]?.at(place)));
    const latest = missesAt(-1);
    for (const { visit, field } of latest.filter(isWrong)) this.#wrong.add(`${visit.jobId} ${field}`);
    return [missesAt(0), latest];
  }

  async #judgeFinally(user: Customer): Promise<void> {
    const [, misses] = await this.#judge(user, this.#visits.get(user) ?? []);
    this.#visits.set(user, []);
    this.counts.lost += misses.filter((miss) => !isWrong(miss)).length;
    if (misses.length > 0) this.log.push(`  in the end: ${describe(misses)}`);
  }
}
