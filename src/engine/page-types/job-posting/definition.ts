import type { Raw, ValueField } from "../../fields/field.ts";
import { INVALID, identical, type Kind, MISSING, type Reading, valid } from "../../fields/kind.ts";
import { amount } from "../../fields/number-kinds.ts";
import { line, name } from "../../fields/text-kinds.ts";
import { boolean, currency, date } from "../../fields/token-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { localeOf } from "../../page/locale.ts";
import { type Item, itemsAt, literalAt, literalsAt } from "../../page/structured/item.ts";
import { soleAnswer } from "../../scoring/model.ts";
import { parsePrice } from "../../values/price.ts";
import { isPlausiblePay, parseSalary } from "../../values/salary.ts";
import { description, publishDate, title } from "../common/fields.ts";
import { addressOf, at, derived, firstOf, joinParts, namesAt, previewTitle } from "../common/markup.ts";
import { LIST_PAGES, markupTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { captionedDate } from "../facts/dates.ts";
import { descriptionOf } from "../facts/description.ts";
import { rawsOf } from "../facts/facts.ts";
import { companyOf } from "./employer.ts";
import { jobLocationOf } from "./location.ts";
import { shownClosed, shownJobType, shownRemote, shownSalary } from "./terms.ts";
import { jobTitleOf } from "./title.ts";
import weights from "./weights.json" with { type: "json" };
import { DEADLINE_CAPTION, DESCRIPTION_HEADING, EMPLOYMENT, POSTED_CAPTION } from "./words.ts";

const PERIODS = ["HOUR", "DAY", "WEEK", "MONTH", "YEAR"];

const period: Kind = {
  type: "TEXT",
  shape: "String",
  rule: `One of ${PERIODS.join(", ")}.`,
  read(text: string, page: Page): Reading {
    const stated = (parseSalary(text, localeOf(page))?.period ?? text).toUpperCase();
    const known = PERIODS.find((name) => stated.startsWith(name));
    return known ? valid(known) : INVALID;
  },
  same: identical,
};

function locationOf(job: Item, page: Page): Raw[] {
  const places = itemsAt(job, "jobLocation").map(
    (place) =>
      addressOf(place, ["addressLocality", "addressRegion", "addressCountry"]) || literalAt(place, "name")?.text,
  );
  // Markup that gives only a country's code says less than the page.
  const isVague = places.length > 0 && places.every((place) => /^[A-Z]{2}$/.test(place ?? ""));
  if (isVague && jobLocationOf(page, [])) return [];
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

function salaryOf(job: Item, page: Page): Statement {
  const [money] = itemsAt(job, "baseSalary");
  if (!money) return { salary: at(job, "baseSalary"), salary_currency: at(job, "salaryCurrency") };
  const range = itemsAt(money, "value")[0] ?? money;
  const textOf = (...keys: string[]): string | undefined =>
    keys.map((key) => literalAt(range, key)?.text).find((text) => /[1-9]/.test(text ?? ""));
  const [least, most] = [textOf("minValue", "value"), textOf("maxValue", "value")];
  const amounts = joinParts([least, most], "–");
  const openEnd = least && most ? undefined : least ? "from" : "up to";
  const code = (literalAt(money, "currency") ?? literalAt(job, "salaryCurrency"))?.text;
  const units = [...at(range, "unitText"), ...at(money, "unitText")].filter(({ text = "" }) =>
    isPlausiblePay(parsePrice(most ?? least ?? "", localeOf(page))?.amount ?? Number.NaN, code ?? "", text),
  );
  const unit = units[0]?.text?.toLowerCase();
  if (amounts === "") return {};
  return {
    salary: derived(joinParts([openEnd, amounts, code, unit && `per ${unit}`], " "), job, "baseSalary"),
    salary_min: firstOf(range, "minValue", "value"),
    salary_max: firstOf(range, "maxValue", "value"),
    salary_currency: [...at(money, "currency"), ...at(job, "salaryCurrency")],
    salary_period: units,
  };
}

export const jobPosting: Definition = {
  name: "JobPosting",
  description: "One vacancy.",
  fields: [
    title("The job's title."),
    { name: "company", kind: name, description: "Who is hiring.", hints: /employer|organi[sz]ation/ },
    { name: "location", kind: line, description: 'Where the work is. Several places are joined by "; ".' },
    { name: "salary", kind: line, description: "The pay, as text.", hints: /pay|compensation/ },
    description("The text of the advertisement."),
    {
      name: "job_type",
      kind: name,
      form: "joined",
      description: "The kind of employment, as the page names it.",
      admits: (node) => EMPLOYMENT.test(lineOf(node)),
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
      location: locationOf(job, page),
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
    title: soleAnswer((page, siblings) => rawsOf(jobTitleOf(page, siblings))),
    company: soleAnswer((page, siblings) => rawsOf(companyOf(page, siblings))),
    location: soleAnswer((page, siblings) => rawsOf(jobLocationOf(page, siblings))),
    salary: soleAnswer(shownSalary),
    description: soleAnswer((page, siblings) =>
      descriptionOf(page, siblings, { title: jobTitleOf(page, siblings), heading: DESCRIPTION_HEADING }),
    ),
    job_type: soleAnswer(shownJobType),
    publish_date: soleAnswer((page) => captionedDate(page, POSTED_CAPTION)),
    valid_through: soleAnswer((page) => captionedDate(page, DEADLINE_CAPTION)),
    remote: soleAnswer(shownRemote),
    closed: soleAnswer(shownClosed),
  },
  typeSignals: markupTypeSignals(["JobPosting"], ["Product", "Recipe", "NewsArticle", ...LIST_PAGES]),
  weights,
};
