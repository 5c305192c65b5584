const INDEX_FILE = /\/(?:index|default)\.(?:html?|php|aspx?)$/i;
/** Any two letters, but for those that more often name a kind of goods than a language or a country. */
const LOCALE = /^(?!(?:tv|pc|cd|lp|dj|hp|lg|vr|ac|ps|ai|av|rc|rv|ev)$)[a-z]{2}(?:[-_][a-z]{2})?$/i;
/** Parameters by which a site's root serves other pages. */
const PAGE_PARAMETER = /^(?:[pqs]|page|route|product|article|post|search|(?:.*_)?id)$/i;

/** The address that a link or a source attribute leads to, if it is a web address. */
export function absoluteUrl(text: string, baseUrl: string): string | undefined {
  const reference = text.trim();
  // An empty reference resolves to the page itself, which is never what an empty `src` or `href` means.
  const url = reference === "" ? null : URL.parse(reference, /^https?:\/\//.test(reference) ? undefined : baseUrl);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url.href : undefined;
}

/** An address without the fragment that points into its page. One such as "#/kettle" names a page, and stays. */
export function withoutAnchor(url: string): string {
  return url.replace(/^([^#]*)#(?!!?\/.).*/s, "$1");
}

export function hostOf(url: string): string | undefined {
  return URL.parse(url)?.hostname.replace(/^www\./, "");
}

/** The steps of a path. A folder's index file is the folder. */
export function segmentsOf({ pathname }: URL): string[] {
  return pathname.replace(INDEX_FILE, "").split("/").filter(Boolean);
}

/** Whether an address is a site's root, or that of one of its languages. */
export function isHome(address: string): boolean {
  const url = URL.parse(address);
  if (!url || /^#!?\/./.test(url.hash) || [...url.searchParams.keys()].some((key) => PAGE_PARAMETER.test(key)))
    return false;
  const segments = segmentsOf(url).filter((segment) => !/^home(?:\.\w{3,4})?$/i.test(segment));
  return segments.length <= 2 && segments.every((segment) => LOCALE.test(segment));
}
