import { withoutTracking } from "./tracking.ts";

const HOME_FILE = /^(?:(?:index|default|home)\.\w{3,4}|home)$/i;
/** Any two letters, but for those that more often name a kind of goods than a language or a country. */
const LOCALE = /^(?!(?:tv|pc|cd|lp|dj|hp|lg|vr|ac|ps|ai|av|rc|rv|ev)$)[a-z]{2}(?:[-_][a-z]{2})?$/i;

/** Whether a path is a site's root, or that of one of its languages. */
export function isHomePath(pathname: string): boolean {
  const segments = pathname.split("/").filter((segment) => segment !== "" && !HOME_FILE.test(segment));
  return segments.length <= 2 && segments.every((segment) => LOCALE.test(segment));
}

/** Some sites serve every page from their root, by a parameter or a fragment. */
export function isHome(address: string): boolean {
  if (!URL.canParse(address) || !isHomePath(new URL(address).pathname)) return false;
  const { hash, searchParams } = withoutTracking(address);
  return hash === "" && [...searchParams.keys()].every((name) => /^(?:lang|locale)/i.test(name));
}
