/** RFC 9110, 5.6.2. */
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const PRINTABLE_ASCII = /^[\t\x20-\x7e]*$/;
const MAX_NAME_LENGTH = 256;
/** What common servers accept on one header line. */
const MAX_VALUE_LENGTH = 8192;

/** By the header's name in lower case. */
const RESERVED: { names: RegExp; reason: string }[] = [
  { names: /^user-agent$/, reason: "Selvage always says who it is" },
  { names: /^cookie$/, reason: "give each cookie as a cookie, with its name and value" },
  { names: /^proxy-/, reason: "proxies are set up by the operator" },
  { names: /^(?:range|if-(?:range|match|none-match|(?:un)?modified-since))$/, reason: "the whole page is needed" },
  {
    names: /^(?:host|connection|keep-alive|upgrade|expect|te|trailer|content-length|(?:accept|transfer)-encoding)$/,
    reason: "it belongs to the connection, which Selvage manages",
  },
];

/** Why a user may not set this header. The value may be a secret, so it is never quoted. */
export function checkHeader(name: string, value: string): string | undefined {
  const reserved = RESERVED.find(({ names }) => names.test(name.toLowerCase()));
  return checkPair("header", name, value) ?? (reserved && `The header ${name} cannot be set: ${reserved.reason}.`);
}

/** Laxer than RFC 6265, as browsers are: sites set names with brackets, and values with spaces, commas and quotes. */
export function checkCookie(name: string, value: string): string | undefined {
  return (
    checkPair("cookie", name.replace(/[[\]:@/]/g, "_"), value) ??
    (value.includes(";") ? `The value of the cookie ${name} has a semicolon. Give each cookie by itself.` : undefined)
  );
}

/** The value of a Cookie header, for cookies that `checkCookie` has passed. */
export function cookieHeader(cookies: readonly { name: string; value: string }[]): string {
  return cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
}

function checkPair(kind: "header" | "cookie", name: string, value: string): string | undefined {
  // A malformed name is often a whole pasted line, secret and all.
  if (!TOKEN.test(name) || name.length > MAX_NAME_LENGTH) {
    return `A ${kind}'s name is one word of at most ${MAX_NAME_LENGTH} letters, digits and signs such as - and _.`;
  }
  if (value.length > MAX_VALUE_LENGTH) return `The value of the ${kind} ${name} is longer than 8,192 characters.`;
  if (PRINTABLE_ASCII.test(value)) return undefined;
  return `The value of the ${kind} ${name} has a line break or another character that is not printable ASCII.`;
}
