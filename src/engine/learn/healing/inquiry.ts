import { type Subject, subjectsOf } from "../../extract/subjects.ts";
import type { Page } from "../../page/html/page.ts";
import { definitionOf, type PageType } from "../../page-types/index.ts";
import { fits, type Guide } from "../../schema/merging.ts";
import { chooseSamples, labelled, relabelled } from "../discovery/samples.ts";
import type { Sample, Teacher } from "../induce/label.ts";
import { type Memory, memoryOf } from "./memory.ts";
import { tableTestimonies } from "./table-testimony.ts";
import { labelsIn, type Testimonies, testimoniesFor, testimonyOf } from "./testimony.ts";

export interface Brief {
  failing: Page[];
  /** Recent good pages, and earlier good fetches of the failing pages' URLs. */
  good: Page[];
  /** Those that drift. On a new layout every attribute is put to the test. */
  fields: string[];
  pageType: PageType;
  /** Text then goes into a selector only if two of the pages have it. */
  shared: boolean;
  inForce: Guide;
  /** The expressions of versions that were rolled back. */
  banned: string[];
  /** Asked about the fields of which nothing else can tell. */
  teachers?: Teacher[];
}

/** All that can be learnt from the pages before any selector is touched. */
export interface Inquiry {
  /** The failing pages, with their own teachers' labels. */
  samples: Sample[];
  memory: Memory;
  /** The failing pages of a layout that the schema was never verified on. */
  strangers: Page[];
  /** For each field that is put to the test. */
  testimonies: Map<Subject, Testimonies>;
}

const MAX_SAMPLES = 8;

/** Whether the field drifts, or is part of one that does. */
export function isAsked({ field }: Subject, fields: string[]): boolean {
  return fields.includes(field.name) || fields.includes(field.partOf ?? "");
}

/** Those asked about, with their parts and the rest of their table; on a new layout, all. */
function suspectsOf({ pageType, inForce, fields }: Brief, isRedesigned: boolean): Subject[] {
  const all = subjectsOf(pageType, inForce.attributes);
  const hasRows = all.some((one) => one.isColumn && isAsked(one, fields));
  return all.filter((one) => isRedesigned || isAsked(one, fields) || (hasRows && one.isColumn));
}

/** Lets the given teachers speak of the fields on which the others are silent. They are shown custom fields too. */
function consult({ samples, testimonies }: Inquiry, { teachers = [], pageType }: Brief): void {
  const subjects = [...testimonies.keys()];
  const open = subjects.filter((subject) => !testimonies.get(subject)?.some(Boolean));
  if (teachers.length === 0 || open.length === 0) return;
  const columns = subjects.filter(({ isColumn }) => isColumn);
  const fields = subjects.filter(({ isColumn }) => !isColumn).map(({ field }) => field);
  const known = samples.map((sample, at) => ({
    ...sample,
    labels: columns.flatMap((column) => testimonies.get(column)?.[at]?.labels ?? []),
  }));
  const picked = relabelled(
    known,
    { ...definitionOf(pageType), fields },
    { teachers, open: open.map(({ field }) => field.name), keepsRows: known.some(({ labels }) => labels.length > 0) },
  );
  for (const subject of open)
    testimonies.set(
      subject,
      picked.map((sample) => testimonyOf(labelsIn(sample, subject))),
    );
}

export function inquire(brief: Brief): Inquiry {
  const { good, pageType, inForce } = brief;
  const samples = labelled(chooseSamples(brief.failing, MAX_SAMPLES), pageType);
  const memory = memoryOf(good, pageType, inForce);
  const strangers = samples.map(({ page }) => page).filter((page) => !fits(inForce, page));

  const subjects = suspectsOf(brief, strangers.length > 0);
  const columns = subjects.filter(({ isColumn }) => isColumn);
  const table = tableTestimonies(columns, samples, memory);
  const testimonies = new Map(
    subjects.map((one) => [one, table[columns.indexOf(one)] ?? testimoniesFor(one, samples, memory)]),
  );
  const inquiry = { samples, memory, strangers, testimonies };
  consult(inquiry, brief);
  return inquiry;
}
