import { type AttributeProblem, checkAttributes } from "../../../engine/extract/attribute-check.ts";
import { type Trial, tryAttributes } from "../../../engine/extract/trial.ts";
import { type Pointing, type Suggestion, suggestSelectors } from "../../../engine/learn/pointing.ts";
import type { TypeSpec } from "../../../engine/page-types/index.ts";
import type { Attribute } from "../../../engine/schema/attribute.ts";
import { absoluteUrl } from "../../../engine/values/url.ts";
import { parse, type Visited } from "./reading.ts";

interface Attempt {
  attributes: Attribute[];
  pageType: TypeSpec;
}

export function check({ attributes, pageType }: Attempt): AttributeProblem[] {
  return checkAttributes(attributes, pageType);
}

export function test({ visited, attributes, pageType }: Attempt & { visited: Visited }): Trial {
  return tryAttributes(parse(visited), pageType, attributes);
}

export function suggest(work: { visited: Visited; others: Visited[]; pointing: Pointing }): Suggestion {
  return suggestSelectors(
    parse(work.visited),
    work.pointing,
    work.others.map((other) => parse(other)),
  );
}

/** The style sheets that a page links to, each by its `href` as written and by its URL. */
export function stylesheetLinks(visited: Visited): { href: string; url: string }[] {
  const page = parse(visited);
  return page.elementsByName("link").flatMap((link) => {
    const href = link.attribute("href") ?? "";
    const url = link.attribute("rel")?.toLowerCase() === "stylesheet" && absoluteUrl(href, page.baseUrl);
    return url ? [{ href, url }] : [];
  });
}
