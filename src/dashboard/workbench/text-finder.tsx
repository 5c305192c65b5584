import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import type { InertCopy } from "./inert-copy.ts";
import { type Aim, runsOf } from "./picking.ts";

interface TextFinderProps {
  copy: InertCopy | undefined;
  onAim(aim: Aim | undefined): void;
  onPick(aim: Aim | undefined): void;
}

/** Picks an element by keyboard, and finds one in a long page. */
export function TextFinder({ copy, onAim, onPick }: TextFinderProps): ReactNode {
  const [{ sought, at }, setSearch] = useState({ sought: "", at: 0 });
  const texts = useMemo(
    () =>
      [...(copy?.elements.values() ?? [])].flatMap((element) =>
        runsOf(element).map((run) => ({ element, run, text: run.data.replace(/\s+/g, " ").trim() })),
      ),
    [copy],
  );
  const find = (words: string): typeof texts =>
    words ? texts.filter(({ text }) => text.toLowerCase().includes(words.toLowerCase())) : [];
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
    <>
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
          ? `${at + 1} of ${found.length}. ↑ ↓ move, Enter picks “${current.text.slice(0, 60)}”`
          : sought && "Not found"}
      </small>
    </>
  );
}
