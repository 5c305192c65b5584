import { customField } from "../fields/custom.ts";
import { type Field, pinnedSourceOf, type Raw, type ValueField } from "../fields/field.ts";
import { NOTHING, type Outcome, readField } from "../fields/reading.ts";
import type { Page } from "../page/html/page.ts";
import { definitionOf, type PageType } from "../page-types/index.ts";
import { type Attribute, isColumn, type Selector } from "../schema/attribute.ts";
import { selectRows } from "../selectors/selectors.ts";
import { choose } from "./choosing.ts";
import type { Extraction } from "./extraction.ts";
import { applicable, tailor, tailorAll } from "./field-rules.ts";
import { scoreOf } from "./quality-score.ts";
import { chooseColumns } from "./rows/columns.ts";
import { type Finding, markupFindings, markupOf, matcherFor, trySelectors } from "./sources.ts";
import { newcomers } from "./subjects.ts";

function selectedFinding(field: Field, attribute: Attribute, page: Page): Finding {
  const matches = (target: ValueField, selector: Selector): Raw[] => {
    const rows = selector.within ? selectRows(page, selector.within) : [undefined];
    return rows.flatMap(matcherFor(target, selector, attribute.origin, page));
  };
  // One selector cannot fill the several cells of a record.
  const read = (selector: Selector): Outcome =>
    "kind" in field ? readField(field, matches(field, selector), page) : NOTHING;
  return trySelectors(attribute, read);
}

/** Reads a page's fields from every source, chooses among them and scores the result. */
export function extract(page: Page, how: { pageType: PageType; attributes?: Attribute[] }): Extraction {
  const given = applicable(how.attributes ?? [], page);
  const definition = tailorAll(definitionOf(how.pageType), given);
  const attributes = given.filter(({ selectors }) => selectors.length > 0);
  const markup = markupOf(page, definition);
  const { cues = {} } = definition;
  const hasSchema = attributes.some(({ origin }) => origin === "DISCOVERED");

  const findingsFor = (field: Field): Finding[] => {
    const own = attributes.filter(({ name }) => name === field.name);
    const findings = [...own.map((one) => selectedFinding(field, one, page)), ...markupFindings(field, markup, page)];
    const cue = Object.hasOwn(cues, field.name) ? cues[field.name] : undefined;
    // Markup alone does not settle a field that it often gets wrong.
    const isVolatile = "kind" in field && field.volatile;
    const settling = isVolatile ? findings.slice(0, own.length) : findings;
    const isFilled =
      !pinnedSourceOf(field) && settling.some(({ origin, status }) => status === "VALID" && origin !== "OPEN_GRAPH");
    const shown = cue && !(hasSchema && isFilled) ? cue(page, []) : [];
    if (shown.length > 0) findings.push({ ...readField(field, shown, page), origin: "PAGE" });
    return findings;
  };

  const custom = newcomers(definition, attributes);
  const fieldOf = (attribute: Attribute): ValueField => tailor(customField(attribute), given);
  const columns = chooseColumns({ definition, markup, attributes }, custom.filter(isColumn).map(fieldOf), page);
  const fields = [...definition.fields, ...custom.filter((one) => !isColumn(one)).map(fieldOf)];
  const verdicts = [...columns, ...choose(fields, findingsFor, page)];
  return {
    // Object.fromEntries defines own properties, so a field may be called __proto__.
    values: Object.fromEntries(verdicts.map(({ field, value }) => [field.name, value])),
    evidence: [...verdicts.map(({ evidence }) => evidence), ...columns.flatMap(({ cells }) => cells)],
    qualityScore: scoreOf(verdicts.filter(({ field }) => !field.extra).map(({ evidence }) => evidence.status)),
  };
}
