import type { Page } from "../../page/html/page.ts";
import { type BuiltInType, nameOf, type PageType, type TypeDeclaration } from "../../page-types/index.ts";
import type { SchemaInForce } from "../../schema/schema.ts";
import { rounded } from "../evidence.ts";
import { extract } from "../extract.ts";
import { likenessTo } from "./index.ts";

export const LIST_TYPES: readonly BuiltInType[] = ["PRODUCT_LIST", "LINK_LIST", "SERP", "BESTSELLER"];

/**
 * No weights know a type of a user's own, so the page is read as one. It fits by the share of the fields that it has, or
 * if it has any, by its likeness to the type's layouts.
 */
function fitOf(page: Page, declaration: TypeDeclaration, schemas: SchemaInForce[]): number {
  const { pageTypeConfidence, values } = extract(page, { pageType: declaration, schemas });
  const found = declaration.fields.filter(({ name }) => [values[name] ?? []].flat().length > 0);
  const share = declaration.fields.length > 0 ? found.length / declaration.fields.length : 1;
  return rounded(Math.max(share > 0 ? likenessTo(schemas, page) : 0, Math.min(pageTypeConfidence, share)));
}

/** Which of a user's own types a page is of, if any. It goes before `builtIn`, the type that the page also seems to be of. */
export function detectOwnType(
  page: Page,
  builtIn: BuiltInType,
  declarations: readonly TypeDeclaration[],
  schemasOf: (pageType: PageType) => SchemaInForce[],
): { declaration: TypeDeclaration; confidence: number } | undefined {
  const mayFit = (type: TypeDeclaration): boolean =>
    likenessTo(schemasOf(nameOf(type)), page) > 0 ||
    (type.base ? type.base === builtIn : !LIST_TYPES.includes(builtIn));
  return declarations
    .filter(mayFit)
    .map((declaration) => ({ declaration, confidence: fitOf(page, declaration, schemasOf(nameOf(declaration))) }))
    .sort((a, b) => b.confidence - a.confidence)
    .find(({ confidence }) => confidence >= 0.5);
}
