// Links that do something when they are followed.
import { type Lexicon, lexiconFor } from "../lexicon/lexicon.ts";
import type { Element } from "../page/html/nodes.ts";
import { segmentsOf } from "../values/url.ts";

/** With these, Rails, Turbo, htmx and their like send a link as a form, or ask first. */
const SENDING_ATTRIBUTES = ["data-method", "data-turbo-method", "data-confirm", "data-post", "hx-post", "hx-delete"];
/** A link is guarded against forgery only if it changes something. */
const FORGERY_GUARD = /nonce|[cx]srf|form_key|sesskey|authenticity_token|\/uenc\//i;
const COMMAND_PARAMETER = /^(?:action|act|do|cmd|op|task|route|controller)$/i;
const MAX_LABEL = 60;

function wordsOf(name: string): string {
  return name
    .slice(0, MAX_LABEL)
    .replace(/\.\w{2,4}$/, "")
    .replace(/(?<=[a-z])(?=[A-Z])|[_+.]/g, " ");
}

/** A bare verb, such as "Delete", may be a manual's chapter. It acts where the URL says on what. */
function hasObject(url: URL): boolean {
  return url.search !== "" || segmentsOf(url).some((segment) => /^\d+$/.test(segment));
}

function namesAction(lexicon: Lexicon, text: string, url: URL): boolean {
  return lexicon.is("actionLink", text) || (hasObject(url) && lexicon.is("actionVerb", text));
}

function urlActs(url: URL, lexicon: Lexicon = lexiconFor([])): boolean {
  if (FORGERY_GUARD.test(url.search) || url.pathname.includes("/uenc/")) return true;
  const segments = segmentsOf(url).map(wordsOf);
  if (lexicon.is("accountPath", segments[0] ?? "")) return true;
  const pairs = segments.slice(1).map((segment, at) => `${segments[at]} ${segment}`);
  const parameters = [...url.searchParams].flatMap(([name, value]) =>
    COMMAND_PARAMETER.test(name) ? value.split("/") : name,
  );
  return [...segments, ...pairs, ...parameters.map(wordsOf)].some(
    (words) => namesAction(lexicon, words, url) || (words.includes(" ") && lexicon.is("buy", words)),
  );
}

export function linkActs(link: Element, label: string, url: URL, lexicon: Lexicon): boolean {
  if (SENDING_ATTRIBUTES.some((name) => (link.attribute(name) ?? "get").toLowerCase() !== "get")) return true;
  return (label.length <= MAX_LABEL && namesAction(lexicon, label, url)) || urlActs(url, lexicon);
}
