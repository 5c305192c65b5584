/** In characters. */
const SHORT_URL = 76;

const NAMES: Record<string, string> = {
  JSON_LD: "JSON-LD",
  RDFA: "RDFa",
  OPEN_GRAPH: "Open Graph",
  PAGE: "Visible page",
  SERP: "Search results",
  HTTP_ERROR: "HTTP error",
  NOT_HTML: "Not HTML",
  URL: "URL",
  URL_LIST: "URL list",
  REVERSE_ENGINEERED: "Learnt from pages",
  MANUAL: "Taught",
  LLM: "Learnt with Claude",
  LLM_MULTI_SAMPLE: "Learnt with Claude",
  DRIFT: "Heal",
  AUTO: "Automatic",
};

/** An enum's value as a person would write it. */
export function sentence(token: string): string {
  const words = token.replace(/^CUSTOM_/, "");
  const written = words.charAt(0) + words.slice(1).toLowerCase().replaceAll("_", " ");
  return NAMES[token] ?? (words === token ? written : `${written} (yours)`);
}

const CAPITALS = /\b(?:gtin|sku|mpn|url|id|isbn)\b/g;

/** A name in any case, such as `regular_price`, `IN_STOCK` or `ProductVariant`, as it stands within a sentence. */
export function inWords(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return words.toLowerCase().replace(CAPITALS, (word) => word.toUpperCase());
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function caption(name: string): string {
  return capitalized(inWords(name));
}

/** No digit is rounded away. */
export function money(amount: number, currency: unknown): string {
  const isKnown = typeof currency === "string" && /^[A-Z]{3}$/.test(currency);
  return amount.toLocaleString(undefined, {
    maximumFractionDigits: 8,
    ...(isKnown && { style: "currency", currency }),
  });
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? noun : plural}`;
}

export function withScheme(address: string): string {
  return address === "" || /^[a-z][a-z\d+.-]*:\/\//i.test(address) ? address : `https://${address}`;
}

export function bareUrl(url: string): string {
  return url.replace(/^https?:\/\/(?:www\.)?/, "");
}

export function shortUrl(url: string): string {
  const text = bareUrl(url);
  return text.length > SHORT_URL ? `${text.slice(0, SHORT_URL)}…` : text;
}

export function moment(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
