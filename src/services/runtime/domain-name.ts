import { Refusal, type UserError, userError } from "./errors.ts";

export const MAX_HOST_LENGTH = 253;

/** The host in lower case and punycode, without `www.` or a final dot. */
export function domainOf(url: string | URL): string {
  return new URL(url).hostname.replace(/\.$/, "").replace(/^www\.(?=.*\.)/, "");
}

/** Reads a domain as people type it: a host name in any case or script, or any URL on it. */
export function parseDomain(text: string): string | undefined {
  const typed = text.trim();
  const url = URL.parse(/^[a-z][a-z\d+.-]*:\/\//i.test(typed) ? typed : `https://${typed}`);
  return (
    (url && /^https?:$/.test(url.protocol) && url.hostname.length <= MAX_HOST_LENGTH && domainOf(url)) || undefined
  );
}

export function badDomain(text: string): UserError {
  const message = `${JSON.stringify(text.slice(0, 100))} is neither a host name, such as shop.example, nor an http or https URL.`;
  return userError("INVALID_INPUT", ["domain"], message);
}

/** For the optional `domain` argument of a list or a subscription. */
export function domainFilter(text: string | null | undefined): string | undefined {
  if (text === null || text === undefined) return undefined;
  const domain = parseDomain(text);
  if (!domain) throw new Refusal("INVALID_INPUT", badDomain(text).message);
  return domain;
}
