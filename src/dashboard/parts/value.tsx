import type { ReactNode } from "react";
import { brief } from "./json.ts";
import { counted } from "./words.ts";

/** In characters. A longer text is folded. */
const LONG_TEXT = 160;
const LIST_OPENING = 48;
const SHORT_LIST = 3;

/** Scraped text becomes a link only if all of it is an http or https URL. */
export function WebLink({ url, children = url }: { url: string; children?: ReactNode }): ReactNode {
  if (!/^https?:\/\/\S+$/i.test(url)) return children;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Brief({ of }: { of: unknown }): ReactNode {
  const text = brief(of).slice(0, 2 * LONG_TEXT);
  return (
    <span className={of === null || of === undefined ? "clip muted" : "clip"} title={text}>
      {Array.isArray(of) && of.length > 1 && <span className="muted">({of.length}) </span>}
      {text}
    </span>
  );
}

function Items({ of }: { of: unknown[] }): ReactNode {
  return (
    <ol className="items">
      {of.map((item, index) => (
        <li key={index}>
          <Value of={item} />
        </li>
      ))}
    </ol>
  );
}

export function Value({ of }: { of: unknown }): ReactNode {
  if (of === null || of === undefined) return <span className="muted">null</span>;
  const text = brief(of);
  if (Array.isArray(of) && of.length <= SHORT_LIST) return <Items of={of} />;
  if (!Array.isArray(of) && text.length <= LONG_TEXT) return <WebLink url={text} />;
  return (
    <details className="long">
      <summary>
        {Array.isArray(of) && <strong>{counted(of.length, "item")} </strong>}
        <span>{text.slice(0, Array.isArray(of) ? LIST_OPENING : LONG_TEXT)}…</span>
        <small className="muted">Show less</small>
      </summary>
      {Array.isArray(of) ? <Items of={of} /> : <WebLink url={text} />}
    </details>
  );
}
