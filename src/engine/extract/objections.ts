import type { ValueField } from "../fields/field.ts";
import { readRaw } from "../fields/reading.ts";
import type { Node } from "../page/html/nodes.ts";
import { lineOf } from "../page/html/text.ts";
import { definitionOf } from "../page-types/index.ts";
import { price } from "../page-types/product/fields.ts";
import { shapeOf } from "../schema/text-shape.ts";
import type { Context, NodeCandidate } from "../scoring/model.ts";
import type { Json } from "../values/json.ts";
import { modelsOf, type WeighedModel } from "./resolve.ts";

/** In log-odds: a signal of the page's that weighs this much against a node is an objection to it. */
const OBJECTION = -5;
/** A design may set a list price apart from the lower one in any of these ways, so they are one objection. */
const NOT_THE_LOWEST = /^(?:struck|captionedFormer|replaced|higherOfPair|unexplainedPair|furtherOffer)$/;

function objectionsOf({ model, weights }: WeighedModel, candidate: NodeCandidate, context: Context): string[] {
  return Object.entries(model.signals ?? {}).flatMap(([name, { atNode }]) => {
    const weight = weights[name] ?? 0;
    const objects = weight <= OBJECTION && weight * Number(atNode?.(candidate, context) ?? 0) <= OBJECTION;
    return objects ? name.replace(NOT_THE_LOWEST, "notTheLowest") : [];
  });
}

/** The names of the field's own signals that speak strongly against reading this value at this node. */
export function objectionsTo(
  field: ValueField,
  { node, value }: { node: Node; value: Json },
  weighed: WeighedModel,
  context: Context,
): string[] {
  if (node.kind === "document") return [];
  const text = typeof value === "number" ? lineOf(node) : String(value);
  const candidate: NodeCandidate = { status: "VALID", origin: "PAGE", selector: null, raw: text, node, value };
  const own = objectionsOf(weighed, candidate, context);
  const isAmount =
    typeof value === "number"
      ? !weighed.model.signals && /\p{Sc}/u.test(text)
      : field.kind.verbatim && shapeOf(text) === "amount";
  if (!isAmount) return own;
  // A rent, or a price that is kept as text, has the same rivals as a product's price, such as an instalment.
  const product = definitionOf("PRODUCT");
  const amount = {
    ...candidate,
    value: readRaw(price.kind, { text: String(value), exact: typeof value === "number" }, context.page).value,
  };
  return [...own, ...objectionsOf(modelsOf(product, product.weights ?? {})(price), amount, context)];
}
