import type { Element } from "../page/html/nodes.ts";
import { type Page, perPage } from "../page/html/page.ts";
import { digestOf } from "../values/digest.ts";
import { type Attribute, bareSelector, type Selector } from "./attribute.ts";
import { type Fingerprint, sameLayout } from "./fingerprint.ts";
import { type Layout, newLayout, type Schema } from "./schema.ts";

/** 0.1.0 had one list of selectors for all layouts, and kept each off some by their marks or their fingerprints. */
interface OldSelector extends Selector {
  shuns?: number[][];
  avoids?: Fingerprint[];
}

export interface OldSchema {
  attributes: (Omit<Attribute, "selectors"> & { selectors: OldSelector[] })[];
  layouts: Fingerprint[];
}

/** Just as 0.1.0 made it. */
function markOf(element: Element): number {
  const parent = element.parent?.kind === "element" ? element.parent.name : "";
  const names = `${element.attribute("class") ?? ""} ${element.attribute("id") ?? ""}`;
  return digestOf(`${parent} ${element.name} ${names.slice(0, 200).replace(/\d+/g, "")}`);
}

const marksOf = perPage((page: Page): Set<number> => new Set(page.elements.map(markOf)));

/** Marks cannot be turned into fingerprints without the pages, so an upgraded selector keeps them. */
export function isKeptOff({ context }: Selector, page: Page): boolean {
  const bears = (marks: number[]): boolean =>
    marks.filter((mark) => marksOf(page).has(mark)).length * 2 >= marks.length;
  return context?.keptOff?.some(bears) ?? false;
}

function upgradeLayout(fingerprint: Fingerprint, { attributes }: OldSchema): Layout {
  const upgraded = (old: OldSelector): Selector[] => {
    if (old.avoids?.some((avoided) => sameLayout(avoided, fingerprint))) return [];
    const context = old.shuns?.length ? { captions: [], positions: [], keptOff: old.shuns } : undefined;
    return [{ ...bareSelector(old), ...(context && { context }) }];
  };
  const own = attributes
    .map((one) => ({ ...one, selectors: one.selectors.flatMap(upgraded) }))
    .filter(({ selectors }, at) => selectors.length > 0 || attributes[at]?.selectors.length === 0);
  const isHidden = ({ name, origin, pathPrefix }: Attribute): boolean =>
    origin === "DISCOVERED" &&
    own.some((other) => other.name === name && other.origin === "TAUGHT" && other.pathPrefix === pathPrefix);
  return { ...newLayout(fingerprint), attributes: own.filter((one) => !isHidden(one)) };
}

/** A schema as 0.1.0 stored it or wrote it to a file. With no layouts, its selectors hold on any page. */
export function upgradeSchema(old: OldSchema): Schema {
  const fingerprints = old.layouts.length > 0 ? old.layouts : [[]];
  const layouts = fingerprints.map((fingerprint) => upgradeLayout(fingerprint, old));
  return { layouts: [...new Map(layouts.map((layout) => [layout.id, layout])).values()] };
}
