// A click on one cell of a list. The site's other pages tell which rows are meant.
import type { ValueField } from "../../fields/field.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import type { Attribute } from "../../schema/attribute.ts";
import type { Induction } from "../induce/field-selectors.ts";
import type { Sample } from "../induce/label.ts";
import { learnTable, trialOf } from "../induce/table-selectors.ts";
import { rowsBy } from "../induce/verifier.ts";
import { missesOf, type OwnLabels, withOwnLabels } from "./other-pages.ts";

/** An attribute has one XPath for its rows: the one that selects those of the first page. */
function learnFrom(field: ValueField, samples: Sample[], induction: Induction): Attribute | undefined {
  const [attribute] = learnTable([field], { ...induction, samples });
  const reading = attribute?.selectors.find((one) => trialOf(field, one, samples.slice(0, 1), "TAUGHT")?.right.size);
  return (
    attribute &&
    reading && { ...attribute, selectors: attribute.selectors.filter(({ within }) => within === reading.within) }
  );
}

/** Adds the rows and selectors of the pages that have none of the attribute's rows, as after a redesign. */
function withOtherDesign(field: ValueField, own: Attribute, samples: Sample[], induction: Induction): Attribute {
  const rowsOf = ({ selectors }: Attribute, { page }: Sample): Element[] => rowsBy(selectors[0]?.within ?? "", page);
  const unread = samples.filter((sample) => sample.labels.length > 0 && rowsOf(own, sample).length === 0);
  const other = unread.length > 0 && learnFrom(field, unread, induction);
  // Where both select rows, a page would have some twice.
  if (!other || samples.some((sample) => rowsOf(own, sample).length > 0 && rowsOf(other, sample).length > 0))
    return own;
  const within = `${own.selectors[0]?.within} | ${other.selectors[0]?.within}`;
  const selectors = new Map([...own.selectors, ...other.selectors].map((one) => [one.expression, { ...one, within }]));
  return { ...own, selectors: [...selectors.values()] };
}

/** The element just around each cell. These are alike even where the rows are not, as when results come in groups. */
function withSmallestRows({ labels, ...sample }: Sample): Sample {
  const smallest = labels.flatMap((label) => {
    const box = label.places[0] && lineageOf(label.places[0].node)[1];
    return box && label.row ? { ...label, row: contains(label.row, box) ? box : label.row } : [];
  });
  return { ...sample, labels: smallest };
}

/**
 * Selectors for the cells that the first sample labels. Only a column that names its rows, such as their title, may go
 * by smaller rows than the page's: for any other that would leave out of the table each row that lacks the cell.
 */
export function learnColumn(
  field: ValueField,
  induction: Induction,
  ownLabelsOf: OwnLabels,
  namesRows: boolean,
): Attribute | undefined {
  let best = learnFrom(field, induction.samples, induction);
  if (field.form === "list" || field.form === "set") return best;
  const samples = withOwnLabels(field, best?.selectors ?? [], induction.samples, ownLabelsOf);
  const missedBy = (attribute?: Attribute): number => missesOf(field, attribute?.selectors ?? [], samples);
  const ways = [
    () => best && withOtherDesign(field, best, samples, induction),
    () => learnFrom(field, samples, induction),
    () => (namesRows ? learnFrom(field, samples.map(withSmallestRows), induction) : undefined),
  ];
  for (const way of ways) {
    const next = missedBy(best) > 0 ? way() : undefined;
    if (next && missedBy(next) < missedBy(best)) best = next;
  }
  return best;
}
