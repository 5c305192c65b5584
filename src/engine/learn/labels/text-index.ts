import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lettersOf } from "../../values/words.ts";
import { isRun } from "../induce/routes.ts";

/** An element or a run of text, and where its letters are among the page's. */
export interface Stretch {
  node: Node;
  start: number;
  end: number;
}

interface TextIndex {
  /** The letters and digits of all the page's text, in lower case. */
  letters: string;
  /** Those with any letters or with signs alone, such as "$$", each before the elements around it. */
  stretches: Stretch[];
}

const CODE = new Set(["script", "style", "template", "noscript"]);

/** Finds text however it is spaced, punctuated or split among elements. Hidden text and the title are included. */
export const textIndexOf: (page: Page) => TextIndex = perPage((page: Page): TextIndex => {
  const parts: string[] = [];
  const stretches: Stretch[] = [];
  let length = 0;
  const visit = (node: Node): void => {
    const start = length;
    if (node.kind === "text") {
      const letters = lettersOf(node.data);
      parts.push(letters);
      length += letters.length;
    } else if (node.kind === "element" && !CODE.has(node.name)) {
      for (const child of node.children) visit(child);
    }
    // An element stands for its only run of text.
    const isOnlyRun = node.kind === "text" && !node.previousSibling && !node.nextSibling;
    const isSigns = node.kind === "element" && node.children.length === 1 && node.children.some(isRun);
    if ((length > start || isSigns) && !isOnlyRun) stretches.push({ node, start, end: length });
  };
  for (const child of page.document.children) visit(child);
  return { letters: parts.join(""), stretches };
});
