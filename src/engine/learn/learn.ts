import { schemaFieldsOf } from "../extract/schema-fields.ts";
import type { Page } from "../page/html/page.ts";
import { attributesIn, type Schema } from "../schema/schema.ts";
import type { Reader } from "./evaluating.ts";
import { labelsOf, type Sample } from "./induce/label.ts";
import type { LabelledField } from "./inducing.ts";
import { type LearningInput, labelledSamples } from "./labelling.ts";
import { itemsRead } from "./labels/comparing.ts";
import { withModelLabels } from "./labels/model-labels.ts";
import { pageOpinionOn } from "./labels/page-opinion.ts";
import { type FieldOutcome, readerOf, revise } from "./revise.ts";
import { type Revision, revisionOf } from "./revision.ts";

/** Which of the fields the revised schema reads. With no label to go by, a field that nobody taught may be absent. */
function outcomesOf(
  subjects: LabelledField[],
  outcomes: FieldOutcome[],
  samples: Sample[],
  read: Reader,
  { fields = [], good = [] }: LearningInput,
): Pick<Revision, "repaired" | "unrepaired" | "unsettled"> {
  const tallyFor = (name: string | undefined): FieldOutcome["after"] | undefined =>
    outcomes.find(({ field }) => field.name === name)?.after;
  const isLost = ({ field, origin, attribute }: LabelledField): boolean => {
    const tally = tallyFor(field.name) ?? tallyFor(field.partOf);
    if (tally) return (origin === "TAUGHT" ? tally.right : tally.filled) <= tally.labels / 2;
    const isUsualOn = (pages: Page[]): boolean =>
      pages.filter((page) => itemsRead(read(page), field).length > 0).length > pages.length / 2;
    if (origin === "TAUGHT") return true;
    const wasRead = good.length > 0 ? isUsualOn(good) : attribute !== undefined;
    return wasRead && (attribute !== undefined || !isUsualOn(samples.map(({ page }) => page)));
  };
  const unrepaired = subjects.flatMap((one) => (fields.includes(one.field.name) && isLost(one) ? one.field.name : []));
  const isOpen = ({ field: { name, partOf, extra }, origin }: LabelledField): boolean =>
    unrepaired.includes(name) ||
    (origin === "DISCOVERED" && !extra && !tallyFor(name)?.right && !tallyFor(partOf)?.right);
  return {
    repaired: fields.filter((name) => !unrepaired.includes(name) && subjects.some(({ field }) => field.name === name)),
    unrepaired,
    unsettled: subjects.filter(isOpen).map(({ field }) => field.name),
  };
}

/** Discovers a site's selectors, or heals them: labels the pages without the selectors in doubt, and revises. */
export function learn(schema: Schema, input: LearningInput): Revision {
  const { pageType, shared, good = [], banned = [], base, onlyTaught, teachers = [] } = input;
  const opinion = pageOpinionOn(pageType);
  const read = readerOf(pageType, schema, base, shared);
  const subjects = schemaFieldsOf(pageType, attributesIn(schema))
    .map((one): LabelledField => ({ ...one, origin: one.attribute?.origin === "TAUGHT" ? "TAUGHT" : "DISCOVERED" }))
    .filter(({ origin }) => origin === "TAUGHT" || !onlyTaught);
  const samples = labelledSamples(subjects, schema, read, opinion, input);

  const revisionFrom = (given: Sample[]): Revision => {
    const labelled = subjects.filter(({ field }) => given.some((sample) => labelsOf(sample, field).length > 0));
    const revised = revise(labelled, { schema, base, before: read, samples: given, good, shared, banned, opinion });
    return revisionOf(schema, given, revised, outcomesOf(subjects, revised.outcomes, given, read, input));
  };
  const first = revisionFrom(samples);
  if (teachers.length === 0 || first.unsettled.length === 0) return first;
  const consulted = withModelLabels(samples, {
    teachers,
    fields: subjects.flatMap(({ field, isColumn }) => (isColumn ? [] : field)),
    open: first.unsettled,
    keepsRows: subjects.some(
      ({ field, isColumn }) => isColumn && !field.extra && !first.unsettled.includes(field.name),
    ),
    opinion,
  });
  const second = consulted.some(({ labels }) => labels.some(({ source }) => source === "MODEL"))
    ? revisionFrom(consulted)
    : first;
  return second.teachers.includes("MODEL") ? second : first;
}
