import type { ReactNode } from "react";
import type { CrawlInput, PageType } from "../../sdk/index.ts";
import { useSession } from "../api/session.ts";
import type { CrawlScopeFragment } from "../generated/graphql.ts";
import { Field, type TextOf, Ticks } from "../parts/form.tsx";
import { withScheme } from "../parts/words.ts";

const USUAL_MAX_PAGES = 1000;

/** Reads what `CrawlFields` holds. */
export function useCrawlReader(): (text: TextOf) => CrawlInput {
  const types = useSession().pageTypes.map(({ pageType }) => pageType);
  return (text) => {
    const lines = (name: string): string[] =>
      text(name)
        .split("\n")
        .flatMap((line) => line.trim() || []);
    return {
      url: withScheme(text("url")),
      pageTypes: types.some(text) ? types.filter(text) : null,
      maxPages: Number(text("maxPages")),
      maxDepth: text("maxDepth") ? Number(text("maxDepth")) : null,
      include: lines("include"),
      exclude: lines("exclude"),
    };
  };
}

export function CrawlFields({ of }: { of: Partial<CrawlScopeFragment> }): ReactNode {
  const types = useSession().pageTypes.map(({ pageType }) => pageType);
  const { url, pageTypes, maxPages = USUAL_MAX_PAGES, maxDepth = null, include = [], exclude = [] } = of;
  return (
    <>
      <div className="controls">
        <Field label="Start at" grows>
          <input name="url" inputMode="url" placeholder="https://shop.example" defaultValue={url} required />
        </Field>
        <Field label="Most pages to fetch">
          <input name="maxPages" type="number" min={1} defaultValue={maxPages} required />
        </Field>
      </div>
      <fieldset>
        <legend>What to extract (all built-in types if none is ticked)</legend>
        <Ticks of={types} isTicked={(type) => pageTypes?.includes(type as PageType) ?? false} />
      </fieldset>
      <details open={maxDepth !== null || include.length + exclude.length > 0}>
        <summary>Narrow it down</summary>
        <div className="controls">
          <Field label="Only URLs that match (RE2, one a line)" grows>
            <textarea name="include" className="code" placeholder="/products/" defaultValue={include.join("\n")} />
          </Field>
          <Field label="Never URLs that match" grows>
            <textarea name="exclude" className="code" placeholder="/blog/" defaultValue={exclude.join("\n")} />
          </Field>
          <Field label="Most links from the start">
            <input name="maxDepth" type="number" min={0} defaultValue={maxDepth ?? ""} />
          </Field>
        </div>
      </details>
    </>
  );
}
