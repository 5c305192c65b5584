import { type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { drawInertCopy, type InertCopy } from "./inert-copy.ts";
import styles from "./stored-page.css?inline";
import { TextFinder } from "./text-finder.tsx";

interface StoredPageProps {
  html: string;
  /** The paths of the elements to highlight. */
  matches: readonly string[];
  onPick(path: string): void;
}

const BLANK = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'"><title>Stored page</title>`;

/** Gives elements a class for as long as they are given. */
function useMarking(name: string, elements: (HTMLElement | undefined)[]): void {
  useEffect(() => {
    for (const element of elements) element?.classList.add(name);
    return () => {
      for (const element of elements) element?.classList.remove(name);
    };
  }, [name, elements]);
}

function reveal(element: Element | null | undefined, view: HTMLElement | null): void {
  if (!element || !view) return;
  const { top } = element.getBoundingClientRect();
  if (top < view.scrollTop || top > view.scrollTop + view.clientHeight - 40)
    view.scrollTop = top - view.clientHeight / 4;
}

/**
 * The frame is as tall as its content and takes no events. Its parent scrolls it and finds what is under the pointer,
 * since Safari runs no listener, not even the parent's, in a frame without scripts.
 */
export function StoredPage({ html, matches, onPick }: StoredPageProps): ReactNode {
  const view = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<HTMLIFrameElement>();
  const [copy, setCopy] = useState<InertCopy>();
  const [aimed, setAimed] = useState<HTMLElement>();

  useEffect(() => {
    const inner = frame?.contentWindow as (Window & typeof globalThis) | null | undefined;
    if (!frame || !inner) return;
    const sheet = new inner.CSSStyleSheet();
    sheet.replaceSync(styles);
    inner.document.adoptedStyleSheets = [sheet];
    setCopy(drawInertCopy(html, inner.document));
    const fit = (): void => frame.style.setProperty("height", `${inner.document.body.offsetHeight}px`);
    fit();
    reveal(inner.document.querySelector("h1"), view.current);
    const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
    resizing.observe(frame);
    return () => resizing.disconnect();
  }, [frame, html]);

  const matched = useMemo(() => matches.map((path) => copy?.elements.get(path)), [matches, copy]);
  useMarking("matched", matched);
  useMarking(
    "aimed",
    useMemo(() => [aimed], [aimed]),
  );
  useEffect(() => reveal(matched.find(Boolean), view.current), [matched]);

  function elementUnder({ clientX, clientY }: MouseEvent): HTMLElement | undefined {
    const { left = 0, top = 0 } = frame?.getBoundingClientRect() ?? {};
    const element = frame?.contentDocument?.elementFromPoint(clientX - left, clientY - top);
    return element && copy?.pathOf.has(element) ? (element as HTMLElement) : undefined;
  }
  function pick(element: HTMLElement | undefined): void {
    const path = element && copy?.pathOf.get(element);
    if (path) onPick(path);
  }
  function aim(element: HTMLElement | undefined): void {
    setAimed(element);
    reveal(element, view.current);
  }

  return (
    <>
      <TextFinder copy={copy} onAim={aim} onPick={pick} />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the finder above does the same by keyboard. */}
      <section
        ref={view}
        className="stored-page"
        aria-label="The stored page's text"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard.
        tabIndex={0}
        onMouseMove={(event) => setAimed(elementUnder(event))}
        onMouseLeave={() => setAimed(undefined)}
        onClick={(event) => pick(elementUnder(event))}
      >
        <iframe
          title="Stored page"
          sandbox="allow-same-origin"
          srcDoc={BLANK}
          tabIndex={-1}
          onLoad={({ currentTarget }) => setFrame(currentTarget)}
        />
      </section>
    </>
  );
}
