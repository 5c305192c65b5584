import { addProperty, type Item, isA, isItem, MAX_NAMES, type Property } from "./item.ts";
import { resolveLink } from "./links.ts";

/** Properties whose value is a thing, so that a string equal to an item's id refers to that item. */
const REFERRING = new Set(
  "address aggregateRating author brand breadcrumb hiringOrganization image location mainEntity offers publisher seller".split(
    " ",
  ),
);

/** Pages give one id to different things. Only this many of them are candidates for a reference. */
const MAX_NAMESAKES = 8;

/**
 * Joins the JSON-LD items that share an @id, over all blocks, and gives the distinct roots.
 * Items that contradict each other stay apart: joined, one variant's price would become another's.
 */
export function resolveReferences(roots: Item[], items: Item[], baseUrl: string): Item[] {
  const byId = new Map<string, Item[]>();
  const joined = new Map<Item, Item>();
  // Descriptions go before bare references, which could otherwise join two things of different types.
  const described = items.filter((item) => item.properties.size > 0);
  for (const item of [...described, ...items.filter((other) => other.properties.size === 0)]) {
    if (item.id === undefined) continue;
    const namesakes = byId.get(item.id) ?? [];
    byId.set(item.id, namesakes);
    const same = namesakes.find((other) => agree(other, item));
    if (same) {
      absorb(same, item);
      joined.set(item, same);
    } else if (namesakes.length < MAX_NAMESAKES) namesakes.push(item);
  }
  if (byId.size === 0) return roots;

  function resolve(value: Property, name: string, owner: Item): Property {
    if (isItem(value)) return joined.get(value) ?? value;
    if (!REFERRING.has(name) || !value.text.includes("#")) return value;
    return byId.get(resolveLink(value.text, baseUrl))?.find((item) => item !== owner && item.properties.size) ?? value;
  }

  for (const item of items) {
    if (joined.has(item)) continue;
    for (const [name, values] of item.properties) {
      const resolved = values.map((value) => resolve(value, name, item));
      item.properties.set(name, resolved.length > 1 ? [...new Set(resolved)] : resolved);
    }
  }
  return [...new Set(roots.map((root) => joined.get(root) ?? root))];
}

function agree(known: Item, other: Item): boolean {
  const related = known.types.some((type) => isA(other, type)) || other.types.some((type) => isA(known, type));
  if (!related && known.types.length > 0 && other.types.length > 0) return false;
  for (const [name, [value]] of other.properties) {
    const [own] = known.properties.get(name) ?? [];
    if (own && value && !isItem(own) && !isItem(value) && own.text !== value.text) return false;
  }
  return true;
}

function absorb(known: Item, other: Item): void {
  known.types = [...new Set([...known.types, ...other.types])].slice(0, MAX_NAMES);
  for (const [name, values] of other.properties) {
    const own = known.properties.get(name) ?? [];
    const ownCount = own.length;
    values.forEach((value, index) => {
      const counterpart = index < ownCount ? own[index] : undefined;
      const repeated = counterpart && !isItem(counterpart) && !isItem(value) && counterpart.text === value.text;
      if (!repeated) addProperty(known, name, value);
    });
  }
}
