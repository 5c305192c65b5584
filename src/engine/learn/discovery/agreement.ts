import type { ValueField } from "../../fields/field.ts";
import type { Attribute } from "../../schema/attribute.ts";
import { pageCases, selectorsIn } from "../induce/field-selectors.ts";
import type { Label, Sample } from "../induce/label.ts";
import { cellCases } from "../induce/table-selectors.ts";
import { verify } from "../induce/verifier.ts";

/** The labels of a field that its attribute reads, when its selectors run in order. */
export function labelsRead(field: ValueField, attributes: Attribute[], samples: Sample[]): Set<Label> {
  const origin = attributes[0]?.origin === "TAUGHT" ? "TAUGHT" : "DISCOVERED";
  const answered = new Set<Label>();
  const read = new Set<Label>();
  for (const selector of selectorsIn(attributes, field)) {
    const cases = selector.within ? cellCases(field, selector.within, samples) : pageCases(field, samples);
    const trial = verify(field, selector, cases, origin);
    for (const one of trial?.filled.keys() ?? []) {
      if (!one.label || answered.has(one.label)) continue;
      answered.add(one.label);
      if (trial?.right.has(one)) read.add(one.label);
    }
  }
  return read;
}

/** From 0 to 100: the share of the labels that the attributes read. A page's column counts as one label. */
export function agreementOf(fields: ValueField[], attributes: Attribute[], samples: Sample[]): number {
  const shares = fields.flatMap((field) => {
    const read = labelsRead(field, attributes, samples);
    return samples.flatMap(({ labels }) => {
      const own = labels.filter((label) => label.field.name === field.name);
      return own.length > 0 ? own.filter((label) => read.has(label)).length / own.length : [];
    });
  });
  return (100 * shares.reduce((sum, share) => sum + share, 0)) / (shares.length || 1);
}
