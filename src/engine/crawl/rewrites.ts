// Learns from canonical links and redirects how a site's other URLs for a page become its own, to save their requests.

import { nameOfParameter, parametersOf } from "../values/tracking.ts";
import { segmentsOf } from "../values/url.ts";
import { keyOf } from "./identity.ts";

interface Rewrite {
  /** Replaces all before the last segment. Null keeps the path. */
  folder: string | null;
  kept: string[];
  /** The pages that bore it out. A site whose pages all name one canonical URL never gets past one. */
  examples: string[];
}

/** By kind of URL. Null where pages disagree. */
export type Rewrites = Record<string, Rewrite | null>;

const EXAMPLES_NEEDED = 3;
const MAX_KINDS = 200;

function namesIn(url: URL): string[] {
  return parametersOf(url).map(nameOfParameter).sort();
}

function kindOf(url: URL): string {
  const segments = segmentsOf(url);
  return `/${segments.length > 1 ? segments[0] : ""} ${segments.length} ${namesIn(url)}`.slice(0, 200);
}

function applied({ folder, kept }: Rewrite, url: URL): URL {
  const target = new URL(url);
  if (folder !== null) target.pathname = url.pathname.replace(/^.*\/(?=[^/])/, () => folder);
  target.search = parametersOf(url)
    .filter((parameter) => kept.includes(nameOfParameter(parameter)))
    .join("&");
  return target;
}

export function learnRewrite(rewrites: Rewrites, url: URL, own: URL): void {
  const kind = kindOf(url);
  if (rewrites[kind] === null || (!rewrites[kind] && Object.keys(rewrites).length >= MAX_KINDS)) return;
  const folder = `${segmentsOf(url)}` === `${segmentsOf(own)}` ? null : own.pathname.replace(/[^/]+\/?$/, "");
  const rewrite = rewrites[kind] ?? { folder, kept: namesIn(own), examples: [] };
  const examples = [...new Set([...rewrite.examples, keyOf(own)])].slice(0, EXAMPLES_NEEDED);
  const holds = keyOf(url) !== keyOf(own) && keyOf(applied(rewrite, url)) === keyOf(own);
  rewrites[kind] = holds ? { ...rewrite, examples } : null;
}

export function rewritten(rewrites: Rewrites, url: URL): URL {
  const rewrite = rewrites[kindOf(url)];
  return rewrite?.examples.length === EXAMPLES_NEEDED ? applied(rewrite, url) : url;
}
