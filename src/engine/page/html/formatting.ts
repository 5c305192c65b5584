import { haveSameAttributes } from "./attributes.ts";
import { link, unlink } from "./linking.ts";
import { Element } from "./nodes.ts";
import type { OpenElement, OpenElements } from "./open-elements.ts";
import { SCOPE, SPECIAL, type StartTag } from "./tags.ts";

/** The standard keeps three of a kind; the limit on all kinds together is ours, and bounds every search. */
const MAX_ALIKE = 3;
const MAX_ACTIVE = 64;
/** The adoption agency's own limits on its outer and inner loop. */
const MAX_BLOCKS_CROSSED = 8;
const MAX_COPIED_BETWEEN = 3;

/** Carries formatting such as `b` and `a` across misnested tags (HTML Standard §13.2.4.3 and §13.2.6.4.7). */
export class Formatting {
  private readonly stack: OpenElements;
  /** A few unclosed tags can be copied into every later paragraph. Past this many nodes they stay closed. */
  private copiesLeft: number;

  constructor(stack: OpenElements, maxCopies: number) {
    this.stack = stack;
    this.copiesLeft = maxCopies;
  }

  open(tag: StartTag): void {
    const { name, kinds } = tag;
    const unclosed = name === "a" ? this.active(name) : undefined;
    if (unclosed) {
      this.close(name);
      forget(unclosed);
      this.stack.remove(unclosed);
    }
    this.reopen();
    if (name === "nobr" && this.stack.inScope(name)) {
      this.close(name);
      this.reopen();
    }
    const entry = this.stack.open(new Element(name, tag), kinds);
    const active = entry.formatting;
    if (active.length >= MAX_ALIKE) {
      const alike = active.filter((other) => isAlike(other.element, entry.element));
      const surplus = alike.length >= MAX_ALIKE ? alike[0] : active.length >= MAX_ACTIVE ? active[0] : undefined;
      if (surplus) forget(surplus);
    }
    active.push(entry);
  }

  /** "Reconstruct the active formatting elements": opens again those that another element's end tag closed. */
  reopen(): void {
    const active = this.stack.current.formatting;
    if (active.length === 0 || !active[active.length - 1]?.closed) return;
    for (const { element, kinds } of active.splice(active.findLastIndex((entry) => !entry.closed) + 1)) {
      if (this.copiesLeft <= 0) return;
      const entry = this.stack.open(this.copy(element), kinds);
      entry.formatting.push(entry);
    }
  }

  /** The adoption agency algorithm. */
  close(name: string): void {
    const { stack } = this;
    const { current } = stack;
    if (current.name === name && !current.formatting.includes(current)) {
      stack.pop();
      return;
    }
    for (let round = 0; round < MAX_BLOCKS_CROSSED; round++) {
      const entry = this.active(name);
      if (!entry) {
        stack.close(stack.inScope(name, SPECIAL));
        return;
      }
      if (entry.closed || entry === stack.current) {
        stack.close(entry);
        forget(entry);
        return;
      }
      const inside = stack.entries.slice(stack.entries.lastIndexOf(entry) + 1);
      if (inside.some(({ kinds }) => kinds & SCOPE)) return;
      const block = inside.find(({ kinds }) => kinds & SPECIAL);
      if (!block || this.copiesLeft <= 0) {
        if (!block) stack.close(entry);
        forget(entry);
        return;
      }
      this.moveOut(block, inside.slice(0, inside.indexOf(block)), entry);
    }
  }

  /** `<b><i><p>x</b>` becomes `<b><i></i></b><i><p><b>x</b>`: the block leaves the element, and takes a copy inside. */
  private moveOut(block: OpenElement, between: OpenElement[], entry: OpenElement): void {
    const { stack } = this;
    const active = entry.formatting;
    let bookmark = entry;
    let moved = block.element;
    unlink(moved);
    for (const [count, other] of between.reverse().entries()) {
      if (count >= MAX_COPIED_BETWEEN) forget(other);
      if (!active.includes(other)) {
        stack.remove(other);
        continue;
      }
      if (bookmark === entry) bookmark = other;
      other.element = this.copy(other.element);
      link(other.element, moved);
      moved = other.element;
    }
    stack.insert(moved, stack.entries[stack.entries.lastIndexOf(entry) - 1]);

    const copy = this.copy(entry.element);
    for (let child = block.element.firstChild; child; child = block.element.firstChild) {
      unlink(child);
      link(copy, child);
    }
    link(block.element, copy);
    stack.remove(entry);
    active.splice(active.indexOf(bookmark) + 1, 0, stack.putAbove(block, copy, entry.kinds));
    forget(entry);
  }

  private active(name: string): OpenElement | undefined {
    const active = this.stack.current.formatting;
    for (let at = active.length - 1; at >= 0; at--) if (active[at]?.name === name) return active[at];
    return undefined;
  }

  private copy(element: Element): Element {
    this.copiesLeft -= 1 + element.attributeCount;
    return new Element(element.name, element);
  }
}

function forget(entry: OpenElement): void {
  const active = entry.formatting;
  const at = active.lastIndexOf(entry);
  if (at < 0) return;
  if (at === active.length - 1) active.pop();
  else active.splice(at, 1);
}

function isAlike(a: Element, b: Element): boolean {
  return a.name === b.name && haveSameAttributes(a, b);
}
