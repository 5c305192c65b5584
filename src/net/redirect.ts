export const MAX_REDIRECTS = 10;

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

export function isRedirect(status: number): boolean {
  return REDIRECT_STATUSES.has(status);
}

/** An absolute http or https URL, or nothing. */
export function httpUrl(text: string, base?: string): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : undefined;
}

/** Where a Location header leads from the URL `from`. */
export function redirectTarget(location: string | undefined, from: string): URL | undefined {
  if (!location) return undefined;
  // A header arrives as one character per byte. Escaping each keeps the bytes, whatever their encoding.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const target = httpUrl(escaped, from);
  // RFC 9110, 10.2.2: a target with no fragment inherits it.
  if (target && !location.includes("#")) target.hash = new URL(from).hash;
  return target;
}

export function badRedirectMessage(from: string): string {
  return `${new URL(from).host} answered with a redirect that does not lead to an http or https URL.`;
}
