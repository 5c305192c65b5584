import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import type { InertCopy } from "./inert-copy.ts";

interface TextFinderProps {
  copy: InertCopy | undefined;
  onAim(element: HTMLElement | undefined): void;
  onPick(element: HTMLElement | undefined): void;
}

function ownText({ childNodes }: HTMLElement): string {
  return [...childNodes]
    .map((node) => (node.nodeType === Node.TEXT_NODE ? node.nodeValue : ""))
    .join("")
    .trim();
}

/** Picks an element by keyboard, and finds one in a long page. */
export function TextFinder({ copy, onAim, onPick }: TextFinderProps): ReactNode {
  const [{ sought, at }, setSearch] = useState({ sought: "", at: 0 });
  const texts = useMemo(
    () => [...(copy?.elements.values() ?? [])].map((element) => ({ element, text: ownText(element).toLowerCase() })),
    [copy],
  );
  const find = (words: string): HTMLElement[] =>
    words ? texts.filter(({ text }) => text.includes(words.toLowerCase())).map(({ element }) => element) : [];
  const found = find(sought);

  function go(words: string, place: number): void {
    setSearch({ sought: words, at: place });
    onAim(find(words)[place]);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Enter") onPick(found[at]);
    if (!/^Arrow(?:Up|Down)$/.test(event.key) || found.length === 0) return;
    event.preventDefault();
    go(sought, (at + found.length + (event.key === "ArrowDown" ? 1 : -1)) % found.length);
  }

  const current = found[at];
  return (
    <div className="finder">
      <input
        type="search"
        aria-label="Find text in the page"
        placeholder="Find text in the page"
        value={sought}
        onChange={({ target }) => go(target.value, 0)}
        onKeyDown={onKeyDown}
      />
      <small role="status" className="clip muted">
        {current
          ? `${at + 1} of ${found.length}. ↑ ↓ move, Enter picks “${ownText(current).slice(0, 60)}”`
          : sought && "Not found"}
      </small>
    </div>
  );
}
