import { article } from "./article.ts";
import { facts } from "./facts.ts";
import { learn } from "./learn.ts";
import { product } from "./product.ts";
import { rows } from "./rows.ts";
import { values } from "./values.ts";

export type StagedMeaning =
  | keyof typeof product.en
  | keyof typeof values.en
  | keyof typeof article.en
  | keyof typeof rows.en
  | keyof typeof facts.en
  | keyof typeof learn.en;

export const STAGED: Record<string, Record<string, string>>[] = [product, values, article, rows, facts, learn];
