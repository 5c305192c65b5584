import type { Page } from "../page/html/page.ts";
import type { TypeSpec } from "../page-types/index.ts";
import type { Attribute } from "../schema/attribute.ts";
import { byLayout, type Fingerprint, layoutOf } from "../schema/fingerprint.ts";
import { allAttributes, newLayout, type Schema } from "../schema/schema.ts";
import type { Teacher } from "./induce/label.ts";
import type { Example } from "./labels/example-fields.ts";
import type { Unlearnt } from "./labels/example-labels.ts";
import { learn } from "./learn.ts";
import type { Revision } from "./revision.ts";
import { teach } from "./teach.ts";

// Learning for programs that keep a plain list of attributes, which hold on any layout.

export interface Discovery extends Pick<Revision, "teachers" | "isBetter" | "agreement" | "unsettled"> {
  attributes: Attribute[];
  /** One for each layout of the pages. */
  layouts: Fingerprint[];
}

function schemaOf(attributes: Attribute[]): Schema {
  return { layouts: [{ ...newLayout([]), attributes }] };
}

/** Learns a site's selectors from at most five of the pages, which cover their layouts. `inForce` are refined. */
export function discover(
  pages: Page[],
  how: { pageType: TypeSpec; shared: boolean; inForce?: Attribute[]; teachers?: Teacher[] },
): Discovery {
  const { schema, teachers, isBetter, agreement, unsettled } = learn(schemaOf(how.inForce ?? []), { ...how, pages });
  const layouts = byLayout(pages).flatMap(([first]) => (first ? [layoutOf(first)] : []));
  return { attributes: allAttributes(schema), teachers, isBetter, agreement, unsettled, layouts };
}

/** Learns selectors from the right values of some pages. `others` are more pages, and the names in `taught` keep their types. */
export function teachFrom(
  examples: Example[],
  how: { pageType: TypeSpec; others?: Page[]; taught?: Attribute[] },
): { attributes: Attribute[]; unlearnt: Unlearnt[] } {
  const { schema, unlearnt } = teach(schemaOf([]), { ...how, examples });
  return { attributes: allAttributes(schema), unlearnt };
}
