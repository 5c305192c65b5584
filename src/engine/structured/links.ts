const URL_PROPERTY = /^(?:url|image|logo|item|sameAs|mainEntityOfPage|\w+Url|og:(?:image|video|audio)|.+[:_]url)$/;
const RELATIVE_PATH = /^\.{0,2}\//;
const SCHEME = /^[a-z][a-z\d+.-]*:/i;

/** Resolves a reference against the page's base. An absolute or malformed one stays as it was written. */
export function resolveLink(reference: string, baseUrl: string): string {
  const link = reference.trim();
  return SCHEME.test(link) || !URL.canParse(link, baseUrl) ? link : new URL(link, baseUrl).href;
}

/** For text that no markup declares a link: resolved only where both the property and the text look like one. */
export function resolveIfLink(property: string, text: string, baseUrl: string): string {
  return RELATIVE_PATH.test(text) && URL_PROPERTY.test(property) ? resolveLink(text, baseUrl) : text;
}
