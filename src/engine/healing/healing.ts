import { type Discovery, discover } from "../discovery/index.ts";
import type { Teacher } from "../discovery/labels.ts";
import type { Page } from "../html/page.ts";
import type { Guide } from "../merging.ts";
import type { PageType } from "../page-types/index.ts";

export interface Healing extends Discovery {
  repaired: string[];
  unrepaired: string[];
  /** Why the candidate is better, or was dropped. It holds no text of any page. */
  reason: string;
}

interface Brief {
  failing: Page[];
  good: Page[];
  fields: string[];
  pageType: PageType;
  shared: boolean;
  inForce: Guide;
  banned: string[];
  teachers?: Teacher[];
}

export function heal({ failing, good, fields, inForce, banned, ...how }: Brief): Healing {
  const taught = inForce.attributes.filter(({ origin }) => origin === "TAUGHT");
  const found = discover([...failing, ...good], {
    ...how,
    inForce: inForce.attributes.filter((one) => !taught.includes(one)),
  });
  const attributes = found.attributes.filter(
    ({ selectors }) => !selectors.some((one) => banned.includes(one.expression)),
  );
  const repaired = fields.filter((field) => attributes.some(({ name }) => name === field));
  const unrepaired = fields.filter((field) => !repaired.includes(field));
  const reason = `${repaired.length} of ${fields.length} fields were found again.`;
  return { ...found, attributes: [...taught, ...attributes], repaired, unrepaired, reason };
}
