import { FACT, TITLE } from "./facts.ts";

/** On a business's own site, its name is the site's and the same on every page. */
export const BUSINESS_NAME = { ...TITLE, siteName: -0.5, template: -2 };

/** A business's own site keeps these in its footer, so that counts little against them. */
const CONTACT = { ...FACT, chrome: -0.8 };

export const ADDRESS = {
  ...CONTACT,
  /** It has a street and a number. */
  street: 3.5,
  /** It has a postal code, or the lines under it have. */
  postalCode: 2,
  /** It links to a map. */
  map: 1.5,
};

export const TELEPHONE = {
  ...CONTACT,
  /** It is a `tel:` link, or follows a word such as "Call". */
  dialled: 5.5,
  /** It is written as only telephone numbers are: "+44 20 …", "(415) 555-…". */
  formed: 3.5,
  /** It is a fax number. */
  fax: -10,
};
