import type { Node } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";

/** Other pages of the same site. Discovery has some; a page that is extracted alone has none. */
export type Siblings = readonly Page[];

function textsIn(node: Node, texts: string[] = []): string[] {
  if (node.kind === "element" || node.kind === "document") {
    for (const child of node.children) textsIn(child, texts);
  } else if (node.kind === "text" || node.kind === "attribute") {
    const text = (node.kind === "text" ? node.data : node.value).trim();
    if (text) texts.push(text);
  }
  return texts;
}

const textsOf = perPage((page: Page): Set<string> => new Set(textsIn(page.document)));

/** The share of a node's text, from 0 to 1, that most siblings show too. Such text is the template's, not the item's. */
export function templateShare(node: Node, siblings: Siblings): number {
  if (siblings.length === 0) return 0;
  let all = 0;
  let common = 0;
  for (const text of textsIn(node)) {
    all += text.length;
    if (siblings.filter((page) => textsOf(page).has(text)).length > siblings.length / 2) common += text.length;
  }
  return all && common / all;
}

/** Remembers a reader's answers for a page, as other readers build on them: one alone, and the last with siblings. */
export function remembered<T>(read: (page: Page, siblings: Siblings) => T): (page: Page, siblings?: Siblings) => T {
  const alone = perPage((page: Page): T => read(page, []));
  const known = new WeakMap<Page, { siblings: Siblings; answer: T }>();
  return (page: Page, siblings: Siblings = []): T => {
    if (siblings.length === 0) return alone(page);
    const last = known.get(page);
    const isSame = last?.siblings.length === siblings.length && siblings.every((one, at) => one === last.siblings[at]);
    if (last && isSame) return last.answer;
    const answer = read(page, siblings);
    known.set(page, { siblings, answer });
    return answer;
  };
}
