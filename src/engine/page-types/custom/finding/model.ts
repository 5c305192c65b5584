import type { Field, ValueField } from "../../../fields/field.ts";
import { siteOf } from "../../../fields/url-kinds.ts";
import type { Candidate } from "../../../scoring/candidate.ts";
import { type Model, noted, ofValue, type Pool } from "../../../scoring/model.ts";
import { degreeBetween, type Weights } from "../../../scoring/scorer.ts";
import { lettersOf } from "../../../values/words.ts";
import type { Definition, FittedWeights } from "../../definition.ts";
import type { TypeDeclaration } from "../declaration.ts";
import { finderOf, isNamed } from "./finder.ts";
import { LOOSE_FIT } from "./labelled-places.ts";
import { PRIORS } from "./priors.ts";
import { type Wanted, wantedIn } from "./wanted.ts";
import fitted from "./weights.json" with { type: "json" };

/** The weights come from few types, and a new type's words may mislead in ways that none of those showed. */
const CEILINGS = { shown: 0.95, stated: 0.98 };

/** About 80 lines after the item's name. */
const LEAST_NEAR = 0.2;

export function groupOf({ isItemName }: Wanted): keyof typeof PRIORS {
  return isItemName ? "name" : "fact";
}

/** Whether a value has the first of the candidates that count, in the order of the page. */
function isFirst(pool: Pool, all: Pool[], counts: (candidate: Candidate) => boolean): boolean {
  const placeOf = ({ candidates }: Pool): number =>
    Math.min(...candidates.flatMap((one) => (one.node && counts(one) ? one.node.order : [])));
  return Number.isFinite(placeOf(pool)) && all.every((other) => placeOf(other) >= placeOf(pool));
}

function captionFitOf({ candidates }: Pool): number {
  return Math.max(...candidates.map(({ signals }) => Number(signals?.caption ?? 0)));
}

function isPlainlyFormed({ signals = {} }: Candidate): boolean {
  return (
    Boolean(signals.formed) &&
    Number(signals.near) > LEAST_NEAR &&
    !["chrome", "card", "struck", "otherCaption", "inSentence", "menu"].some((name) => signals[name])
  );
}

function modelOf(field: ValueField, wanted: Wanted, earlier: Field[]): Model {
  const priors = PRIORS[groupOf(wanted)];
  const {
    repeated = 0,
    first = 0,
    oneOfMany = 0,
    outnamed = 0,
    firstFormed = 0,
    inOtherUnit = 0,
    ownSite = 0,
    taken = 0,
  } = priors;
  return {
    find: finderOf(field, wanted, priors),
    ceilings: CEILINGS,
    signals: {
      ...Object.fromEntries(Object.entries(priors).map(([name, prior]) => [name, noted(prior)])),
      /** Several places name it as the field. */
      repeated: ofValue(
        repeated,
        ({ candidates }) => Math.min(2, Math.max(0, candidates.filter(isNamed).length - 1)) / 2,
      ),
      /** A page states its own item's facts before those of others. */
      first: ofValue(first, (pool, _context, all) => isFirst(pool, all, isNamed)),
      /** The page names many values as the field, as a table or a list of other items does. */
      oneOfMany: ofValue(oneOfMany, (_pool, _context, all) =>
        degreeBetween(all.filter(({ candidates }) => candidates.some(isNamed)).length, 2, 5),
      ),
      /** Its caption has a word more than the field's name, and another value's is that very name. */
      outnamed: ofValue(outnamed, (pool, _context, all) => {
        const fit = captionFitOf(pool);
        return fit > 0 && fit <= LOOSE_FIT && all.some((other) => captionFitOf(other) === 1);
      }),
      /** It is the first text of the page's main part that has the form of a field that most pages have. */
      firstFormed: ofValue(
        firstFormed,
        (pool, _context, all) => wanted.counterpart && isFirst(pool, all, isPlainlyFormed),
      ),
      /** One of its places gives it in another unit than the wanted one. */
      inOtherUnit: ofValue(inOtherUnit, ({ candidates }) => candidates.some(({ signals }) => signals?.otherUnit)),
      /** It is an address on the page's own site, and someone's website is wanted. */
      ownSite: ofValue(
        ownSite,
        ({ value }, { page }) =>
          wanted.synonyms.some(([meaning]) => meaning === "websiteCaption") &&
          siteOf(String(value).replace(/^(?!https?:)/, "https://")) === siteOf(page.url),
      ),
      /** An earlier field has this text. */
      taken: ofValue(
        taken,
        ({ value }, { valuesOf }) =>
          typeof value === "string" &&
          value.length > 3 &&
          earlier.some(({ name }) =>
            valuesOf(name).some((one) => one.confidence >= 0.5 && lettersOf(String(one.value)) === lettersOf(value)),
          ),
      ),
    },
  };
}

/** The words by which a selector shows that it is the field's. Words are letters and digits, so none needs escaping. */
function hintsOf({ terms }: Wanted): RegExp {
  const words = terms.names.flatMap((name) => name.words).filter((word) => word.length > 3);
  return new RegExp(words.join("|") || "(?!)");
}

/** A definition, with the models by which its declared fields are found from their words and from what was taught. */
export function withDeclaredModels(definition: Definition, declaration: TypeDeclaration): Definition {
  const { fields } = definition;
  const sought = wantedIn(declaration).flatMap((wanted) => {
    const at = fields.findIndex(({ name }) => name === wanted.declared.name);
    const field = fields[at];
    return field && "kind" in field
      ? [{ wanted, name: field.name, model: modelOf(field, wanted, fields.slice(0, at)) }]
      : [];
  });
  const weightsOf = (wanted: Wanted): Weights => (fitted as FittedWeights)[groupOf(wanted)] ?? {};
  return {
    ...definition,
    fields: fields.map((field) => {
      const { wanted } = sought.find(({ name }) => name === field.name) ?? {};
      return wanted ? { ...field, hints: hintsOf(wanted), ...(wanted.isItemName && { distinctive: true }) } : field;
    }),
    models: { ...definition.models, ...Object.fromEntries(sought.map(({ name, model }) => [name, model])) },
    weights: {
      ...definition.weights,
      ...Object.fromEntries(sought.map(({ name, wanted }) => [name, weightsOf(wanted)])),
    },
  };
}
