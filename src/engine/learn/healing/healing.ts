import { extract } from "../../extract/extract.ts";
import type { Values } from "../../extract/extraction.ts";
import type { Subject } from "../../extract/subjects.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { valueTypeOf } from "../../page-types/shapes.ts";
import type { Attribute } from "../../schema/attribute.ts";
import { layoutsMissing, layoutsOf } from "../../schema/layouts.ts";
import { isUntriedOn } from "../../schema/shunning.ts";
import { type Brief, type Inquiry, inquire, isAsked } from "./inquiry.ts";
import { type Tutor, tutorOf } from "./lessons.ts";
import { mend } from "./mending.ts";
import { examine, marksheetOf, passes, type Question } from "./proof.ts";
import { statedValue } from "./testimony.ts";
import { type Healing, type Outcome, verdictOn } from "./verdict.ts";

interface Change {
  before: Attribute;
  after: Attribute;
}

/** What became of one field's attributes. It may have a discovered one behind a taught one. */
interface Repair {
  subject: Subject;
  questions: Question[];
  main: Change;
  lesser: Change[];
}

function repair(subject: Subject, inquiry: Inquiry, tutor: Tutor, { inForce, fields, good, banned }: Brief): Repair {
  const { field, attribute } = subject;
  const said = inquiry.testimonies.get(subject) ?? [];
  const questions = inquiry.samples.map(({ page }, at) => ({ page, expected: statedValue(subject, said[at]) }));
  const changeOf = (before: Attribute, learns: boolean): Change => {
    // That an attribute reads nothing where it never ran is nothing to preserve.
    const tried = good.filter((page) => !isUntriedOn(before, page));
    const after = mend({
      subject,
      isSuspect: isAsked(subject, fields),
      inForce: before,
      questions,
      good: tried,
      strangers: inquiry.strangers,
      unseen: layoutsMissing(inForce.layouts, [...questions.map(({ page }) => page), ...tried]),
      banned,
      learn: (selectors, way) => (learns ? tutor(subject, { ...before, selectors }, way) : []),
    });
    return { before, after };
  };
  const blank: Attribute = { name: field.name, type: valueTypeOf(field), origin: "DISCOVERED", selectors: [] };
  const lesser = inForce.attributes.filter((one) => one.name === field.name && one !== attribute);
  return {
    subject,
    questions,
    main: changeOf(attribute ?? blank, true),
    lesser: lesser.map((one) => changeOf(one, false)),
  };
}

function outcomeOf(
  { subject, questions, main, lesser }: Repair,
  inquiry: Inquiry,
  valuesOn: (page: Page) => Values,
): Outcome {
  const { memory, testimonies } = inquiry;
  const isTaught = main.before.origin === "TAUGHT";
  const after = examine(subject, main.after, questions);
  const result = marksheetOf(subject, questions, (page) => valuesOn(page)[subject.field.name]);
  // With no label to hold it to, a value counts if no selector had a part in it.
  const isSupplied = !isTaught && result.unproven > questions.length / 2 && after.unproven === 0;
  const having = memory.pages.filter((page) => memory.goodValueOf(subject, page) !== null);
  const isOld = (expression: string): boolean => main.before.selectors.some((one) => one.expression === expression);
  const bySpares = after.right > 0 && main.after.selectors.every(({ expression }) => isOld(expression));
  const teachers = testimonies.get(subject)?.flatMap((testimony) => testimony?.teacher ?? []) ?? [];
  return {
    field: subject.field,
    teachers: bySpares ? ["SPARES", ...teachers] : teachers,
    isRead: result.asked > 0 ? passes(result) : isSupplied,
    wasUsual: isTaught || having.length > memory.pages.length / 2,
    before: examine(subject, main.before, questions),
    after,
    silencesLesser: lesser.some(
      (one) => examine(subject, one.after, questions).wrong < examine(subject, one.before, questions).wrong,
    ),
  };
}

/** Mends a schema from pages on which it fails and pages on which it did not. */
export function heal(brief: Brief): Healing {
  const { pageType, inForce } = brief;
  const inquiry = inquire(brief);
  const tutor = tutorOf(inquiry, brief);
  const repairs = [...inquiry.testimonies.keys()].map((subject) => repair(subject, inquiry, tutor, brief));
  const changes = new Map(
    repairs.flatMap(({ main, lesser }) => [main, ...lesser]).map((one) => [one.before, one.after]),
  );
  const attributes = [...new Set([...inForce.attributes, ...changes.keys()])]
    .map((one) => changes.get(one) ?? one)
    .filter(({ selectors }) => selectors.length > 0);
  const valuesOn = perPage((page: Page): Values => extract(page, { pageType, attributes }).values);
  const outcomes = repairs.map((one) => outcomeOf(one, inquiry, valuesOn));
  return {
    ...verdictOn(outcomes, brief.fields),
    attributes,
    layouts: layoutsOf(inquiry.samples.map(({ page }) => page)),
  };
}
