import type { Raw } from "../fields/field.ts";
import { INVALID, identical, type Kind, type Reading, valid } from "../fields/kind.ts";
import { amount } from "../fields/number-kinds.ts";
import { line, name } from "../fields/text-kinds.ts";
import { boolean, currency, date } from "../fields/token-kinds.ts";
import type { Page } from "../html/page.ts";
import { type Item, itemsAt, literalAt, literalsAt } from "../structured/item.ts";
import { localeOf } from "../values/locale.ts";
import { parseSalary } from "../values/salary.ts";
import { description, publishDate, title } from "./common-fields.ts";
import type { Definition, Statement } from "./definition.ts";
import { addressOf, at, derived, firstOf, joinParts, namesAt, previewTitle } from "./markup.ts";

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

function locationOf(job: Item): Raw[] {
  const places = itemsAt(job, "jobLocation").map(
    (place) =>
      addressOf(place, ["addressLocality", "addressRegion", "addressCountry"]) || literalAt(place, "name")?.text,
  );
  return [...derived(joinParts(places, "; "), job, "jobLocation"), ...at(job, "jobLocation")];
}

/** A salary written as one text, which its parts are parsed from. */
function writtenSalary(job: Item, page: Page): Statement {
  const stated = parseSalary(literalAt(job, "baseSalary")?.text ?? "", localeOf(page));
  const part = (value: string | number | undefined): Raw[] =>
    derived(value?.toString(), job, "baseSalary").map((raw) => ({ ...raw, exact: true }));
  return {
    salary: at(job, "baseSalary"),
    salary_min: part(stated?.min),
    salary_max: part(stated?.max),
    salary_currency: [...at(job, "salaryCurrency"), ...part(stated?.currency)],
    salary_period: part(stated?.period),
  };
}

function salaryOf(job: Item, page: Page): Statement {
  const [money] = itemsAt(job, "baseSalary");
  if (!money) return writtenSalary(job, page);
  const range = itemsAt(money, "value")[0] ?? money;
  const textOf = (...keys: string[]): string | undefined =>
    keys.map((key) => literalAt(range, key)?.text).find((text) => /[1-9]/.test(text ?? ""));
  const amounts = joinParts([textOf("minValue", "value"), textOf("maxValue")], "–");
  const unit = (literalAt(range, "unitText") ?? literalAt(money, "unitText"))?.text.toLowerCase();
  const code = (literalAt(money, "currency") ?? literalAt(job, "salaryCurrency"))?.text;
  if (amounts === "") return {};
  return {
    salary: derived(joinParts([amounts, code, unit && `per ${unit}`], " "), job, "baseSalary"),
    salary_min: firstOf(range, "minValue", "value"),
    salary_max: firstOf(range, "maxValue", "value"),
    salary_currency: [...at(money, "currency"), ...at(job, "salaryCurrency")],
    salary_period: [...at(range, "unitText"), ...at(money, "unitText")],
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
    { name: "job_type", kind: name, form: "joined", description: "The kind of employment, as the page names it." },
    { name: "salary_min", kind: amount, description: "The least pay for one period.", extra: true },
    { name: "salary_max", kind: amount, description: "The most pay for one period.", extra: true },
    { name: "salary_currency", kind: currency, description: "The currency of the pay.", partOf: "salary", extra: true },
    { name: "salary_period", kind: period, description: "The time that the pay is for.", extra: true },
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
      job_type: at(job, "employmentType"),
      publish_date: at(job, "datePosted"),
      valid_through: at(job, "validThrough"),
      remote: derived(isRemote ? "true" : undefined, job, "jobLocationType"),
    };
  },
  fromOpenGraph: (tags: Item, page: Page): Statement => ({ title: previewTitle(tags, page) }),
};
