import type { Words } from "../meanings.ts";

/** Hebrew */
export const he: Words = {
  commonWords: "של | את | על | עם | לא | כל | זה | או | גם | הוא | אם | יותר | עד",
  inStock: "במלאי",
  outOfStock: "אזל [מהמלאי/המלאי]",
  negation: "לא",
  beforeTime: "בשעה",
  searchResults: "תוצאות",
  ingredientsHeading: "מצרכים",
};
