import { FACT, TITLE } from "../facts/priors.ts";

/** On a business's own site, its name is the site's and the same on every page. */
export const BUSINESS_NAME = { ...TITLE, siteName: -0.5, template: -2 };

/** A business's own site keeps these in its footer, so that counts little against them. */
const CONTACT = { ...FACT, chrome: -0.8 };

export const ADDRESS = {
  ...CONTACT,
  street: 3.5, // it has a street and a number
  postalCode: 2, // it has a postal code, or the lines under it have
  map: 1.5, // it links to a map
};

export const TELEPHONE = {
  ...CONTACT,
  dialled: 5.5, // it is a `tel:` link, or follows a word such as "Call"
  formed: 3.5, // it is written as only telephone numbers are: "+44 20 …", "(415) 555-…"
  fax: -10, // it is a fax number
};
