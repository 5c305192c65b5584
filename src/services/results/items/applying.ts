// What one sighting does to the items at its URL. Nothing here reads or writes the database.

import { v7 as newId } from "uuid";
import type { ChangeKind, FieldChange, Item, Mention, Sighting, Statement } from "../../../db/item-tables.ts";
import { domainOf } from "../../runtime/domain-name.ts";
import type { ItemType, ItemTypes } from "../../runtime/item-types.ts";
import { haveSameCode } from "./codes.ts";
import { changedFields, merge } from "./merging.ts";
import { asWholeProduct } from "./whole-product.ts";

export interface Step {
  kind: ChangeKind;
  before: Item | undefined;
  after: Item;
  fields: FieldChange[];
}

/** Values and sources are replaced, never changed in place. */
export function copyOf(item: Item): Item {
  const { id, type, lastSeenAt, sources, details, values } = item;
  return { id, type, lastSeenAt, sources, details: { ...details }, values };
}

export function stepBetween(before: Item | undefined, after: Item, types: ItemTypes): Step | undefined {
  const type = types.get(after.type);
  if (!before) return { kind: "NEW", before, after, fields: [] };
  if (after.details.goneAt) return before.details.goneAt ? undefined : { kind: "GONE", before, after, fields: [] };
  const fields = type ? changedFields(before, after, type) : [];
  if (before.details.goneAt) return { kind: "BACK", before, after, fields };
  return fields.length > 0 ? { kind: "CHANGED", before, after, fields } : undefined;
}

export function hasOwnUrl({ details: { role } }: Item): boolean {
  return role === "page" || role === "row";
}

/** Whether the page still shows this item. Without codes, only a redirect to something of another name says no. */
function stillShows(item: Item, page: Mention, { mentions, leadsTo }: Statement, items: readonly Item[]): boolean {
  const { codes, role } = item.details;
  const byCode = haveSameCode(page.codes, codes);
  if (byCode !== undefined) return byCode;
  if (role === "row" || page.values.title === item.values.title || !page.values.title || !item.values.title)
    return true;
  const known = items.filter(({ details }) => details.parentId === item.id).map(({ values }) => values.sku);
  const given = mentions.filter((one) => one.role === "variant").map(({ values }) => values.sku);
  if (known.some(Boolean) && given.some(Boolean)) return given.some((sku) => sku && known.includes(sku));
  return !leadsTo || leadsTo === item.details.leadsTo;
}

function nameOf({ values }: Item, { fields }: ItemType, parent: Item | undefined): string | null {
  const text = fields.find(({ name, kind, isList }) => kind === "TEXT" && !isList && values[name]);
  const own = values.title ?? values.name ?? (parent ? undefined : values[text?.name ?? ""]);
  const options = [values.options ?? []].flat().map((option) => (option as { value?: string }).value);
  const [whole, part] = [parent?.details.name, String(own ?? (options.join(" / ") || values.sku) ?? "")];
  const name = whole && !part.includes(whole) ? [whole, part].filter(Boolean).join(": ") : part;
  return name.replace(/^(.{300}).+/su, "$1…") || null;
}

/** Changes `items`, and adds to them. Returns what has become of each that the sighting changed. */
export function applySighting(items: Item[], sighting: Sighting, types: ItemTypes): Step[] {
  const { statement, origin } = sighting;
  const before = new Map(items.map((item) => [item.id, copyOf(item)]));
  const seen = new Set<Item>();

  function markGone(isGone: (item: Item) => boolean): void {
    const gone = new Set(items.filter(isGone).map(({ id }) => id));
    for (const { id, details } of items)
      if (gone.has(id) || gone.has(details.parentId ?? "")) details.goneAt ??= origin.at;
  }

  function add({ type, role }: Mention, url: string, parent?: Item): Item {
    const times = { firstSeenAt: origin.at, changedAt: origin.at, goneAt: null };
    const links = { parentId: parent?.id ?? null, reference: null, workflowIds: [], leadsTo: null };
    const details = { url, domain: domainOf(url), role, codes: {}, name: null, isDetected: false, rowValues: {} };
    const id = newId();
    items.push({
      id,
      type,
      lastSeenAt: origin.at,
      sources: [],
      values: {},
      details: { ...details, ...times, ...links },
    });
    return items.at(-1) as Item;
  }

  function see(item: Item, mention: Mention): void {
    const { details } = item;
    merge(item, mention, sighting, types.get(item.type) as ItemType);
    seen.add(item);
    details.goneAt = null;
    details.codes = { ...details.codes, ...mention.codes };
    if (mention.role !== "row") details.role = mention.role;
    if (mention.role !== "row" || details.role === "row") details.reference = origin.reference ?? details.reference;
    if (origin.workflowId && !details.workflowIds.includes(origin.workflowId))
      details.workflowIds = [...details.workflowIds, origin.workflowId];
  }

  function seeAmong(mentions: readonly Mention[], url: string, parent?: Item): Item[] {
    const known = items.filter((item) => !hasOwnUrl(item) && item.details.parentId === (parent?.id ?? null));
    const byCode = new Map<string, Item[]>();
    for (const item of known) {
      for (const code of Object.entries(item.details.codes).map((entry) => `${item.type} ${entry}`))
        byCode.set(code, [...(byCode.get(code) ?? []), item]);
    }
    const said = new Set<string>();
    return mentions.flatMap((mention) => {
      const codes = Object.entries(mention.codes).map((entry) => `${mention.type} ${entry}`);
      if (said.has(codes.join())) return [];
      said.add(codes.join());
      const alike = codes.flatMap((code) => byCode.get(code) ?? []);
      const item = alike.find((one) => !seen.has(one) && haveSameCode(mention.codes, one.details.codes));
      const own = item ?? add(mention, url, parent);
      see(own, mention);
      return own;
    });
  }

  function seePage(page: Mention, said: Statement): void {
    const own = items.filter((item) => item.type === page.type && hasOwnUrl(item));
    const latestFirst = own.toSorted((a, b) => (a.lastSeenAt < b.lastSeenAt ? 1 : -1));
    const known = latestFirst.find((item) => stillShows(item, page, said, items));
    const wasOtherType = ({ type, details }: Item): boolean => type !== page.type && details.isDetected;
    markGone((item) => (own.includes(item) && item !== known) || (Boolean(said.isDetected) && wasOtherType(item)));
    // The product that a redirect leads to in place of this one has a URL of its own.
    if (!known && own.length > 0 && said.leadsTo) return;

    const item = known ?? add(page, said.url);
    const listed = said.mentions.filter(({ role }) => role === "variant");
    const variants = seeAmong(listed, said.url, item);
    if (variants.length > 0) markGone((one) => one.details.parentId === item.id && !seen.has(one));
    see(item, variants.length > 0 ? asWholeProduct(page, variants) : page);
    Object.assign(item.details, { leadsTo: said.leadsTo ?? null, isDetected: Boolean(said.isDetected) });
  }

  if (statement) {
    const mentions = statement.mentions.filter(({ type }) => types.has(type));
    markGone((item) => item.type === statement.isNoLonger && hasOwnUrl(item));
    for (const mention of mentions) {
      if (mention.role === "page") seePage(mention, statement);
      if (mention.role !== "row") continue;
      const own = items.filter((item) => item.type === mention.type && hasOwnUrl(item));
      // A list may go on linking to a page that is gone.
      const item = own.length === 0 ? add(mention, statement.url) : own.find(({ details }) => !details.goneAt);
      if (item) see(item, mention);
    }
    seeAmong(
      mentions.filter(({ role }) => role === "record"),
      statement.url,
    );
  } else markGone(() => true);

  return items.flatMap((item) => {
    const { details } = item;
    if (seen.has(item)) {
      const parent = details.parentId ? items.find(({ id }) => id === details.parentId) : undefined;
      details.name = nameOf(item, types.get(item.type) as ItemType, parent);
    }
    const step = stepBetween(before.get(item.id), item, types);
    if (!step) return [];
    details.changedAt = origin.at;
    return { ...step, after: copyOf(item) };
  });
}
