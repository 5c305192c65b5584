import type { Signals } from "../../../fields/field.ts";
import type { Page } from "../../../page/html/page.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import { isRecord } from "../../../values/json.ts";
import { partInForm } from "./forms.ts";
import type { Likeness } from "./likeness.ts";
import { namingOf } from "./naming.ts";
import { isCaption, LEAST_FIT } from "./places.ts";
import { entriesOn, textsOf } from "./stated.ts";
import { hasOtherUnit } from "./units.ts";
import type { Wanted } from "./wanted.ts";

/** Entries come the outermost first, so the page's own item is among these. */
const MAX_ENTRIES = 200;
/** In characters: how much of a value is looked at. */
const MAX_OPENING = 300;

/** The values in markup, `meta` tags and scripts whose keys name the field. */
export function statedFindings(
  wanted: Wanted,
  likeness: (text: string) => Likeness,
  page: Page,
): (Finding & { signals: Signals })[] {
  const { form, declared, wantsWords, units } = wanted;
  const naming = namingOf(wanted, page);
  const named = entriesOn(page).filter(({ key }) => naming.ofText(key) >= LEAST_FIT);
  return named.slice(0, MAX_ENTRIES).flatMap(({ key, json, origin, path, owner, isListed }) => {
    // A script's table of translations has captions under such keys.
    const texts = textsOf(json).filter((text) => !isCaption(text, naming, page));
    const first = texts[0]?.slice(0, MAX_OPENING);
    if (first === undefined) return [];
    const unit = isRecord(json) ? textsOf(json.unitText ?? json.unit) : [];
    const signals = {
      key: naming.ofText(key),
      ownRecord: owner === "own",
      otherRecord: owner === "other",
      listedRecord: isListed,
      unformed: declared.kind === "TEXT" && form && form !== "place" && !partInForm(form, first, page),
      unlike: likeness(first).unlike || (wantsWords && !/\p{L}/u.test(first)),
      otherUnit: hasOtherUnit(`${key} ${first} ${unit}`, units),
    };
    return { items: texts.map((text) => ({ text, exact: true, selector: path })), origin, signals };
  });
}
