import type { Subject } from "../../extract/subjects.ts";
import type { Attribute, Selector } from "../../schema/attribute.ts";
import { type Lesson, learnField, selectorsIn } from "../induce/field-selectors.ts";
import { freeOf } from "../induce/inducer.ts";
import type { Label, Sample } from "../induce/label.ts";
import { learnTable } from "../induce/table-selectors.ts";
import { seekField } from "../labels/example-values.ts";
import type { Brief, Inquiry } from "./inquiry.ts";
import { itemsOf } from "./readings.ts";

type Origin = Lesson["origin"];

/** How many good pages join the failing ones where one selector is sought for both. */
const MAX_GOOD = 4;

/** By discovery's rules; so that they read good pages too; or with generated names allowed. */
export type Way = "firmly" | "forBoth" | "byAnyName";

/** Learns selectors for an attribute, keeping those of its own that hold. */
export type Tutor = (subject: Subject, attribute: Attribute, way: Way) => Selector[];

/** The inducer goes by a label's source: only what a person taught may be read by frail anchors. */
function labelFor(origin: Origin, label: Label): Label {
  if (origin === "TAUGHT") return { ...label, source: "EXAMPLE", standing: undefined };
  return label.source === "EXAMPLE" ? { ...label, source: "MODEL" } : label;
}

function byAnyName(lesson: Lesson): Lesson {
  return {
    ...lesson,
    samples: lesson.samples.map((sample) => ({
      ...sample,
      labels: sample.labels.map((label) => ({ ...label, source: "EXAMPLE" })),
    })),
    allows: (path) => path.anchor === "attribute" && lesson.allows(path),
  };
}

/** The testimonies are the labels, and the rules are discovery's own. */
export function tutorOf({ samples, testimonies, memory }: Inquiry, { shared, banned }: Brief): Tutor {
  const labelsOn = (at: number, subjects: Subject[]): Label[] =>
    subjects.flatMap((subject) => testimonies.get(subject)?.[at]?.labels ?? []);
  const all = [...testimonies.keys()];
  const data = samples.flatMap(({ labels }, at) => [...labels, ...labelsOn(at, all)]);
  const isFree = freeOf(
    data.flatMap(({ places }) => places.map(({ value }) => value)),
    [
      ...samples.map(({ page }) => page),
      ...memory.pages.filter((page) => !samples.some((one) => one.page.url === page.url)),
    ],
  );
  const lessonOf = (subjects: Subject[], origin: Origin, more: Sample[], inForce: Attribute[]): Lesson => ({
    samples: [...samples.map((sample, at) => ({ ...sample, labels: labelsOn(at, subjects) })), ...more].map(
      (sample) => ({ ...sample, labels: sample.labels.map((label) => labelFor(origin, label)) }),
    ),
    origin,
    allows: (path) => !banned.includes(path.xpath) && isFree(path),
    // With several pages at hand, text that only one has is that page's own.
    leastPagesForText: shared || samples.length > 2 ? 2 : 1,
    inForce,
  });
  const goodSamples = (subject: Subject): Sample[] =>
    memory.pages.slice(0, MAX_GOOD).map((page) => {
      const { labels } = seekField(subject.field, itemsOf(memory.goodValueOf(subject, page)), page);
      return { page, labels, layout: samples.length };
    });

  const tables = new Map<Origin, Attribute[]>();
  const tableFor = (origin: Origin): Attribute[] => {
    const columns = all.filter((one) => one.isColumn && (origin === "DISCOVERED" || one.attribute?.origin === origin));
    const fields = columns.map(({ field }) => field);
    if (!tables.has(origin)) tables.set(origin, learnTable(fields, lessonOf(columns, origin, [], [])));
    return tables.get(origin) ?? [];
  };
  return (subject, attribute, way) => {
    const origin = attribute.origin === "TAUGHT" ? "TAUGHT" : "DISCOVERED";
    if (subject.isColumn) return selectorsIn(tableFor(origin), subject.field);
    const lesson = lessonOf([subject], origin, way === "forBoth" ? goodSamples(subject) : [], [attribute]);
    return selectorsIn(learnField(subject.field, way === "byAnyName" ? byAnyName(lesson) : lesson), subject.field);
  };
}
