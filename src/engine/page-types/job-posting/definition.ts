import type { Raw, ValueField } from "../../fields/field.ts";
import { INVALID, identical, type Kind, MISSING, type Reading, valid } from "../../fields/kind.ts";
import { amount } from "../../fields/number-kinds.ts";
import { line, name } from "../../fields/text-kinds.ts";
import { boolean, currency, date } from "../../fields/token-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { localeOf } from "../../page/locale.ts";
import { type Item, itemsAt, literalAt, literalsAt } from "../../page/structured/item.ts";
import { parsePrice } from "../../values/price.ts";
import { isPlausiblePeriod, isPlausibleRange, parseSalary } from "../../values/salary.ts";
import { description, publishDate, title } from "../common/fields.ts";
import { addressOf, at, derived, firstOf, joinParts, namesAt, previewTitle } from "../common/markup.ts";
import { LIST_PAGES, markupTypeSignals, withSigns } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { captionedDateModel, deadlineModel } from "../facts/dates.ts";
import { passageModel } from "../facts/description.ts";
import { companyModel } from "./employer.ts";
import { locationModel } from "./location.ts";
import { salaryModel, salaryPartModel } from "./salary.ts";
import { closedModel, jobTypeModel, remoteModel } from "./terms.ts";
import { jobTitleModel } from "./title.ts";
import weights from "./weights.json" with { type: "json" };

/** By their UN/CEFACT codes, which `unitCode` holds. */
const PERIOD_CODES: Record<string, string> = { HUR: "HOUR", DAY: "DAY", WEE: "WEEK", MON: "MONTH", ANN: "YEAR" };
const PERIODS = Object.values(PERIOD_CODES);
/** A MonetaryAmount has values, and a PriceSpecification prices. */
const LEAST = ["minValue", "minPrice", "value", "price"];
const MOST = ["maxValue", "maxPrice", "value", "price"];

const period: Kind = {
  type: "TEXT",
  shape: "String",
  rule: `One of ${PERIODS.join(", ")}.`,
  read(text: string, page: Page): Reading {
    const stated = parseSalary(text, localeOf(page)) ?? { period: text.toUpperCase() };
    const known = PERIODS.find((name) => stated.period?.startsWith(name));
    return known ? valid(known) : INVALID;
  },
  same: identical,
};

function locationOf(job: Item): Raw[] {
  const places = itemsAt(job, "jobLocation").map(
    (place) =>
      addressOf(place, ["addressLocality", "addressRegion", "addressCountry"]) || literalAt(place, "name")?.text,
  );
  return [...derived(joinParts(places, "; "), job, "jobLocation"), ...at(job, "jobLocation")];
}

/** One end of a range of pay, from a bare amount or from the whole salary. */
function bound(end: "min" | "max"): Kind {
  return {
    ...amount,
    textOf: lineOf,
    read(text: string, page: Page, exact: boolean): Reading {
      if (exact || /^-?[\d.,\s]+$/.test(text)) return amount.read(text, page, exact);
      const value = parseSalary(text, localeOf(page))?.[end];
      return value ? valid(value) : MISSING;
    },
  };
}

function partOfSalary(name: string, kind: Kind, description: string): ValueField {
  return { name, kind, description, partOf: "salary", extra: true };
}

function periodsOf(pay: Item): Raw[] {
  const code = literalAt(pay, "unitCode")?.text ?? "";
  return [
    ...at(pay, "unitText"),
    ...derived(Object.hasOwn(PERIOD_CODES, code) ? PERIOD_CODES[code] : "", pay, "unitCode"),
  ];
}

function salaryOf(job: Item, page: Page): Statement {
  const [money] = itemsAt(job, "baseSalary");
  if (!money) return { salary: at(job, "baseSalary"), salary_currency: at(job, "salaryCurrency") };
  const range = itemsAt(money, "value")[0] ?? money;
  const textOf = (...keys: string[]): string | undefined =>
    keys.map((key) => literalAt(range, key)?.text).find((text) => /[1-9]/.test(text ?? ""));
  const [least, most] = [textOf(...LEAST), textOf(...MOST)];
  const amounts = joinParts([least, most], "–");
  const openEnd = least && most ? undefined : least ? "from" : "up to";
  const codes = [...firstOf(money, "currency", "priceCurrency"), ...at(job, "salaryCurrency")];
  const code = codes[0]?.text;
  const [min, max] = [least, most].map((text) => parsePrice(text ?? "", localeOf(page))?.amount);
  const units = [range, money]
    .flatMap(periodsOf)
    .filter(({ text = "" }) => isPlausiblePeriod(text, max ?? min ?? Number.NaN, code));
  const unit = units[0]?.text?.toLowerCase();
  if (amounts === "" || ((min ?? max) !== undefined && !isPlausibleRange({ min, max }))) return {};
  return {
    salary: derived(joinParts([openEnd, amounts, code, unit && `per ${unit}`], " "), job, "baseSalary"),
    salary_min: firstOf(range, ...LEAST),
    salary_max: firstOf(range, ...MOST),
    salary_currency: codes,
    salary_period: units,
  };
}

const definition: Definition = {
  name: "JobPosting",
  description: "One vacancy.",
  fields: [
    title("The job's title."),
    { name: "company", kind: name, description: "Who is hiring." },
    { name: "location", kind: line, description: 'Where the work is. Several places are joined by "; ".' },
    { name: "salary", kind: line, description: "The pay, as text." },
    description("The text of the advertisement."),
    {
      name: "job_type",
      kind: name,
      form: "joined",
      description: "The kind of employment, as the page names it.",
    },
    partOfSalary("salary_min", bound("min"), "The least pay for one period."),
    partOfSalary("salary_max", bound("max"), "The most pay for one period."),
    partOfSalary("salary_currency", currency, "The currency of the pay."),
    partOfSalary("salary_period", period, "The time that the pay is for."),
    { ...publishDate, extra: true },
    { name: "valid_through", kind: date, description: "When applications close.", extra: true },
    { name: "remote", kind: boolean, description: "Whether the work can be done from anywhere.", extra: true },
    {
      name: "closed",
      kind: boolean,
      description: "Whether the page says that it takes no more applications.",
      extra: true,
    },
  ],
  itemTypes: ["JobPosting"],
  fromItem(job: Item, page: Page): Statement {
    const isRemote = literalsAt(job, "jobLocationType").some(({ text }) => /telecommute/i.test(text));
    return {
      title: [...at(job, "title"), ...at(job, "name")],
      company: namesAt(job, "hiringOrganization"),
      location: locationOf(job),
      ...salaryOf(job, page),
      description: at(job, "description"),
      job_type: at(job, "employmentType").filter(({ text }) => text !== "OTHER"),
      publish_date: at(job, "datePosted"),
      valid_through: at(job, "validThrough"),
      remote: derived(isRemote ? "true" : undefined, job, "jobLocationType"),
    };
  },
  fromOpenGraph: (tags: Item, page: Page): Statement => ({ title: previewTitle(tags, page) }),
  models: {
    title: jobTitleModel,
    company: companyModel,
    location: locationModel,
    salary: salaryModel,
    salary_min: salaryPartModel("min"),
    salary_max: salaryPartModel("max"),
    salary_currency: salaryPartModel("currency"),
    salary_period: salaryPartModel("period"),
    description: passageModel,
    job_type: jobTypeModel,
    publish_date: captionedDateModel("postedCaption"),
    valid_through: deadlineModel,
    remote: remoteModel,
    closed: closedModel,
  },
  typeSignals: markupTypeSignals(["JobPosting"], ["Product", "Recipe", "NewsArticle", ...LIST_PAGES]),
  weights,
};

export const jobPosting: Definition = withSigns(definition, {
  pageType: "JOB_POSTING",
  fields: ["company", "location", "salary", "job_type", "valid_through"],
  labels: ["employmentCaption", "employmentKind", "pay", "deadlineCaption", "jobSection"],
  titleWords: ["occupation", "jobWord"],
  names: /job|career|vacanc/i,
});
