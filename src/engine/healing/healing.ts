import type { Attribute } from "../attribute.ts";
import type { Discovery } from "../discovery/index.ts";
import type { Sample, Teacher } from "../discovery/labels.ts";
import { byLayout } from "../discovery/layouts.ts";
import { labelled, relabelled } from "../discovery/samples.ts";
import { extract } from "../extract.ts";
import type { Values } from "../extraction.ts";
import { type Page, perPage } from "../html/page.ts";
import { fits, type Guide } from "../merging.ts";
import { definitionOf, type PageType } from "../page-types/index.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import { type Subject, subjectsOf } from "../subjects.ts";
import { designsOf } from "./designs.ts";
import { tutorOf } from "./lessons.ts";
import { type Memory, memoryOf } from "./memory.ts";
import { mend } from "./mending.ts";
import { examine, marksheetOf, passes, type Question } from "./proof.ts";
import { tableTestimonies } from "./table-testimony.ts";
import { labelsIn, statedValue, type Testimonies, testimoniesFor, testimonyOf } from "./testimony.ts";
import { type Healing, type Outcome, verdictOn } from "./verdict.ts";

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

const MAX_SAMPLES = 8;

/** Failing pages of distinct URLs, taking each layout in turn. */
function samplesOf(failing: Page[]): Sample[] {
  const distinct = failing.filter(({ url }, at) => failing.findIndex((other) => other.url === url) === at);
  return byLayout(distinct)
    .flatMap((pages, layout) => pages.map((page, turn) => ({ page, layout, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MAX_SAMPLES)
    .map(({ page, layout }) => ({ page, layout, labels: [] }));
}

function hear(subjects: Subject[], samples: Sample[], memory: Memory, brief: Brief): Map<Subject, Testimonies> {
  const columns = subjects.filter(({ isColumn }) => isColumn);
  const table = tableTestimonies(columns, samples, memory);
  const heard = new Map(
    subjects.map((one) => [one, table[columns.indexOf(one)] ?? testimoniesFor(one, samples, memory)]),
  );
  const { teachers = [], pageType } = brief;
  const open = subjects.filter((subject) => teachers.length > 0 && !heard.get(subject)?.some(Boolean));
  if (open.length === 0) return heard;

  const definition = definitionOf(pageType);
  const fields = subjects.filter(({ isColumn }) => !isColumn).map(({ field }) => field);
  const known = samples.map((sample, at) => ({
    ...sample,
    labels: columns.flatMap((column) => heard.get(column)?.[at]?.labels ?? []),
  }));
  const keepsRows = known.some(({ labels }) => labels.length > 0);
  const picked = relabelled(
    known,
    { ...definition, fields },
    { teachers, open: open.map(({ field }) => field.name), keepsRows },
  );
  for (const subject of open)
    heard.set(
      subject,
      picked.map((sample) => testimonyOf(labelsIn(sample, subject))),
    );
  return heard;
}

/** Mends a schema from pages on which it fails and pages on which it did not. */
export function heal(brief: Brief): Healing {
  const { good, fields, pageType, inForce, banned } = brief;
  const samples = labelled(samplesOf(brief.failing), pageType);
  const failing = samples.map(({ page }) => page);
  const memory = memoryOf(good, pageType, inForce);
  const designs = { failing: designsOf(failing, good), good: designsOf(good, failing) };
  const isRedesigned = designs.failing.some(({ isApart }) => isApart) || !failing.every((page) => fits(inForce, page));
  const all = subjectsOf(pageType, inForce.attributes);
  const isAsked = ({ field }: Subject): boolean => fields.includes(field.name) || fields.includes(field.partOf ?? "");
  const hasRows = all.some((one) => one.isColumn && isAsked(one));
  const subjects = all.filter((one) => isRedesigned || isAsked(one) || (hasRows && one.isColumn));
  const testimonies = hear(subjects, samples, memory, brief);
  const tutor = tutorOf({ ...brief, samples, testimonies, memory });

  const mended = subjects.map((subject) => {
    const { field } = subject;
    const said = testimonies.get(subject) ?? [];
    const questions = failing.map((page, at): Question => ({ page, expected: statedValue(subject, said[at]) }));
    const own = inForce.attributes.filter(({ name, selectors }) => name === field.name && selectors.length > 0);
    const blank: Attribute = { name: field.name, type: valueTypeOf(field), origin: "DISCOVERED", selectors: [] };
    const changes = (own.length > 0 ? own : [blank]).map((before) => {
      const after = mend({
        subject,
        inForce: before,
        questions,
        good,
        designs,
        isBanned: ({ expression }) => banned.includes(expression),
        learn: (selectors, alsoGood) =>
          before === (subject.attribute ?? blank) ? tutor(subject, { ...before, selectors }, alsoGood) : [],
      });
      return { before, after };
    });
    return { subject, said, questions, changes };
  });

  const changes = mended.flatMap((one) => one.changes);
  const attributes = [
    ...inForce.attributes.map((one) => changes.find(({ before }) => before === one)?.after ?? one),
    ...changes.flatMap(({ before, after }) => (inForce.attributes.includes(before) ? [] : after)),
  ].filter((one) => one.selectors.length > 0 || inForce.attributes.includes(one));
  const valuesOn = perPage((page: Page): Values => extract(page, { pageType, attributes }).values);

  const outcomes = mended.map(({ subject, said, questions, changes }): Outcome => {
    const main = changes.find(({ before }) => before === subject.attribute) ?? changes[0];
    const [before, after] = [main?.before, main?.after].map((one) => one && examine(subject, one, questions));
    const result = marksheetOf(subject, questions, (page) => valuesOn(page)[subject.field.name]);
    const isTaught = subject.attribute?.origin === "TAUGHT";
    const known = good.filter((page) => memory.valueOf(subject, page) !== null);
    return {
      field: subject.field,
      teachers: said.flatMap((testimony) => testimony?.teacher ?? []),
      isChanged: changes.some((change) => JSON.stringify(change.before) !== JSON.stringify(change.after)),
      // With no label to hold it to, a value counts if no selector had a part in it.
      isRead: result.asked > 0 ? passes(result) : !isTaught && result.unproven > failing.length / 2 && !after?.unproven,
      wasUsual: isTaught || known.length > good.length / 2,
      keepsSpares:
        main?.after.selectors.every(({ expression }) =>
          main.before.selectors.some((one) => one.expression === expression),
        ) ?? false,
      before: before ?? result,
      after: after ?? result,
    };
  });
  return { ...verdictOn(outcomes, fields), attributes, layouts: designs.failing.length } satisfies Discovery;
}
