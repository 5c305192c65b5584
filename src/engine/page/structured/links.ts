const URL_PROPERTY = /^(?:url|image|logo|item|sameAs|mainEntityOfPage|\w+Url|og:(?:image|video|audio)|.+[:_]url)$/;
const RELATIVE_PATH = /^\.{0,2}\//;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const BEFORE_QUERY = /^[^?#]*(?=[?#])/;

/** Every relative link repeats the base, so a longer one is used only if it fits without its query. */
const MAX_BASE_LENGTH = 512;

/** Resolves a reference against the page's base. An absolute or malformed one stays as it was written. */
export function resolveLink(reference: string, baseUrl: string): string {
  const link = reference.trim();
  if (SCHEME.test(link)) return link;
  const base = baseUrl.length <= MAX_BASE_LENGTH ? baseUrl : BEFORE_QUERY.exec(baseUrl.slice(0, MAX_BASE_LENGTH))?.[0];
  return URL.canParse(link, base) ? new URL(link, base).href : link;
}

/** For text that no markup declares a link: resolved only where both the property and the text look like one. */
export function resolveIfLink(property: string, text: string, baseUrl: string): string {
  return RELATIVE_PATH.test(text) && URL_PROPERTY.test(property) ? resolveLink(text, baseUrl) : text;
}
