const INDEX_FILE = /\/(?:index|default)\.(?:html?|php|aspx?)$/i;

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

/** The addresses in a `srcset`, which may hold commas, each with its width or density. */
export function entriesOfSrcset(srcset: string): { address: string; size: number }[] {
  return [...srcset.matchAll(/([^\s,]\S*)(?:(?<!,)\s+([^,]*))?/g)].map(([, address = "", descriptors = ""]) => ({
    address: address.replace(/,$/, ""),
    size: Number.parseFloat(descriptors) || 0,
  }));
}
