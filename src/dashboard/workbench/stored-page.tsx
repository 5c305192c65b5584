import { type MouseEvent, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { drawInertCopy, type InertCopy } from "./inert-copy.ts";
import { LookChoice, useLook } from "./look.tsx";
import { adoptStyles } from "./page-styles.ts";
import { type Aim, aimAt, type Pointed, wordAt, wordsBetween } from "./picking.ts";
import { TextFinder } from "./text-finder.tsx";

interface StoredPageProps {
  jobId: string;
  html: string;
  /** The paths of the elements to highlight. */
  matches: readonly string[];
  onPick(pointed: Pointed): void;
}

/** In pixels. The pointer moves less than this during a click. */
const LEAST_DRAG = 8;

const BLANK = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'"><title>Stored page</title>`;

/** Gives elements an attribute for as long as they are given. */
function useMarking(name: string, elements: (HTMLElement | undefined)[]): void {
  useEffect(() => {
    for (const element of elements) element?.setAttribute(name, "");
    return () => {
      for (const element of elements) element?.removeAttribute(name);
    };
  }, [name, elements]);
}

/** Scrolls to the first of the elements that is drawn, unless one of them is in view. */
function reveal(elements: (Element | null | undefined)[], view: HTMLElement | null): void {
  const boxes = elements
    .flatMap((element) => element?.getBoundingClientRect() ?? [])
    .filter(({ height }) => height > 0);
  if (!view || !boxes[0]) return;
  const { clientHeight, clientWidth } = view;
  if (boxes.some(({ top, left }) => top >= 0 && top < clientHeight - 20 && left >= 0 && left < clientWidth - 20))
    return;
  view.scrollBy(boxes[0].left - clientWidth / 2, boxes[0].top - clientHeight / 3);
  view.querySelector("iframe")?.contentWindow?.scrollTo(view.scrollLeft, view.scrollTop);
}

/**
 * The frame fills the view and takes no events. The view scrolls it and finds what is under the pointer, since Safari
 * runs no listener, not even the parent's, in a frame without scripts.
 */
export function StoredPage({ jobId, html, matches, onPick }: StoredPageProps): ReactNode {
  const view = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<HTMLIFrameElement>();
  const [copy, setCopy] = useState<InertCopy>();
  const [aimed, setAimed] = useState<HTMLElement>();
  const inner = frame?.contentWindow as (Window & typeof globalThis) | null | undefined;
  const look = useLook(jobId, copy?.styleSources ?? []);
  const { isStyled, fetched } = look;

  // The page is drawn, styled and scrolled before it is first painted, so nothing moves under the pointer.
  useLayoutEffect(() => setCopy(inner ? drawInertCopy(html, inner.document) : undefined), [inner, html]);
  useLayoutEffect(() => {
    if (!frame || !inner || !copy) return;
    adoptStyles(inner, isStyled ? copy.styleSources : null, fetched);
    for (const [element, css] of copy.inlineStyles) element.style.cssText = isStyled ? css : "";
    const fit = (): void => {
      const { scrollWidth, scrollHeight } = inner.document.documentElement;
      Object.assign(frame.parentElement?.style ?? {}, { width: `${scrollWidth}px`, height: `${scrollHeight}px` });
    };
    fit();
    inner.scrollTo(view.current?.scrollLeft ?? 0, view.current?.scrollTop ?? 0);
    reveal(
      [inner.document.querySelector("[data-selvage-matched]") ?? inner.document.querySelector("h1")],
      view.current,
    );
    const resizing = new ResizeObserver(() => requestAnimationFrame(fit));
    resizing.observe(frame);
    return () => resizing.disconnect();
  }, [frame, inner, copy, isStyled, fetched]);

  const matched = useMemo(() => matches.map((path) => copy?.elements.get(path)), [matches, copy]);
  useMarking("data-selvage-matched", matched);
  useMarking(
    "data-selvage-aimed",
    useMemo(() => [aimed], [aimed]),
  );
  useEffect(() => reveal(matched, view.current), [matched]);

  function under({ clientX, clientY }: MouseEvent): (Aim & { word?: Range }) | undefined {
    const { left = 0, top = 0 } = frame?.getBoundingClientRect() ?? {};
    const [x, y] = [clientX - left, clientY - top];
    const aim = inner && copy ? aimAt(inner.document, copy, x, y) : undefined;
    return aim && { ...aim, word: aim.run && wordAt(aim.run, x, y) };
  }
  function pick(aim: (Aim & { word?: Range }) | undefined, selection?: string): void {
    const element = aim && copy?.pathOf.get(aim.element);
    if (element) onPick({ element, text: aim.run?.data, word: aim.word?.toString(), selection });
  }

  const drag = useRef<{ x: number; from: ReturnType<typeof under>; words?: Range }>(undefined);
  function move(event: MouseEvent): void {
    const aim = under(event);
    setAimed(aim?.element);
    const held = drag.current;
    if (!held || event.buttons !== 1 || Math.abs(event.clientX - held.x) < LEAST_DRAG) return;
    held.words = wordsBetween(held.from?.word, aim?.word) ?? held.words;
    inner?.getSelection()?.removeAllRanges();
    if (held.words) inner?.getSelection()?.addRange(held.words.cloneRange());
  }
  function press(event: MouseEvent): void {
    inner?.getSelection()?.removeAllRanges();
    drag.current = { x: event.clientX, from: under(event) };
  }
  function release(event: MouseEvent): void {
    const { from, words } = drag.current ?? {};
    drag.current = undefined;
    pick(words ? from : under(event), words?.toString());
  }
  function show(aim: Aim | undefined): void {
    setAimed(aim?.element);
    reveal([aim?.element], view.current);
  }

  return (
    <>
      <div className="finder">
        <TextFinder copy={copy} onAim={show} onPick={pick} />
        <LookChoice {...look} />
      </div>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the finder above does the same by keyboard. */}
      <section
        ref={view}
        className="stored-page"
        aria-label="The stored page's text"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard.
        tabIndex={0}
        onScroll={({ currentTarget }) => inner?.scrollTo(currentTarget.scrollLeft, currentTarget.scrollTop)}
        onMouseDown={press}
        onMouseMove={move}
        onMouseLeave={() => setAimed(undefined)}
        onClick={release}
      >
        <div>
          <iframe
            title="Stored page"
            sandbox="allow-same-origin"
            srcDoc={BLANK}
            tabIndex={-1}
            onLoad={({ currentTarget }) => setFrame(currentTarget)}
          />
        </div>
      </section>
    </>
  );
}
