import { LRUCache } from "lru-cache";
import { findDeclarations } from "../../db/page-types.ts";
import type { Db } from "../../db/tables.ts";
import {
  isBuiltIn,
  nameOf,
  PAGE_TYPES,
  type PageType,
  type TypeDeclaration,
  type TypeSpec,
} from "../../engine/page-types/index.ts";
import type { Caller } from "./caller.ts";
import { Refusal } from "./errors.ts";
import type { Platform } from "./platform.ts";

/** The page types of one organization, the built-in ones first. */
export type Specs = ReadonlyMap<PageType, TypeSpec>;

function specsWith(declarations: readonly TypeDeclaration[]): Specs {
  return new Map([...PAGE_TYPES, ...declarations].map((spec) => [nameOf(spec), Object.freeze(spec)]));
}

export const BUILT_IN_SPECS: Specs = specsWith([]);

/** What the engine takes for this type. A shared site, which has no organization, is always of a built-in one. */
export async function specOf(db: Db, organizationId: string | null, pageType: PageType): Promise<TypeSpec> {
  if (isBuiltIn(pageType)) return pageType;
  const [declaration] = organizationId ? await findDeclarations(db, organizationId, [pageType]) : [];
  if (!declaration) throw new Refusal("INVALID_INPUT", `You have no page type ${pageType}.`);
  return Object.freeze(declaration);
}

/** With `only`, the custom types that it does not name are left out. */
export async function specsOf(db: Db, organizationId: string, only?: readonly string[]): Promise<Specs> {
  if (only && !only.some((name) => name.startsWith("CUSTOM_"))) return BUILT_IN_SPECS;
  return specsWith(await findDeclarations(db, organizationId, only));
}

/** Estimates of what an entry and the GraphQL schema that is made of it hold, from `npm run bench:types`. */
const BYTES = { organization: 60_000, type: 25_000, field: 2200 };
const MAX_CACHED_BYTES = 128 * 1024 * 1024;

function bytesOf(specs: Specs): number {
  const custom = [...specs.values()].filter((spec) => typeof spec !== "string");
  const text = JSON.stringify(custom);
  const fields = text.split('"kind":').length;
  return BYTES.organization + custom.length * BYTES.type + fields * BYTES.field + 2 * text.length;
}

/** By version, which no two organizations share. */
const known = new LRUCache<string, Specs>({ maxSize: MAX_CACHED_BYTES, sizeCalculation: bytesOf });

/** The types as they were when the caller's key was looked at. It is the same object for as long as they stay so. */
export async function specsOfCaller({ db }: Platform, { organizationId, typesVersion }: Caller): Promise<Specs> {
  if (!typesVersion) return BUILT_IN_SPECS;
  const specs = known.get(typesVersion) ?? (await specsOf(db, organizationId));
  if (!known.has(typesVersion)) known.set(typesVersion, specs);
  return specs;
}
