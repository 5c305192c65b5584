import type { Page } from "../../html/page.ts";
import { itemsOf } from "../../structured/index.ts";
import { literalAt } from "../../structured/item.ts";

/** What the social preview says. It supplies no value here, but bears out what the page shows. */
export function previewOf(page: Page, key: string): string | undefined {
  const tags = itemsOf(page).find((item) => item.syntax === "OPEN_GRAPH");
  return tags && literalAt(tags, key)?.text;
}
