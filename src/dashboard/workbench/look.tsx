import { type ReactNode, useState } from "react";
import { useRead } from "../api/requests.ts";
import { StylesheetsDocument } from "../generated/graphql.ts";
import { hasOwnLook, type StyleSource, type Stylesheet } from "./page-styles.ts";

export interface Look {
  isStyled: boolean;
  fetched: Stylesheet[];
  /** Of the sheets that the page links to. */
  state: "loading" | "missing" | "settled";
  choose(isStyled: boolean): void;
}

const NONE: Stylesheet[] = [];

/** A page has its own styles if they can be had. Those of an upload are fetched only once the user chooses them. */
export function useLook(jobId: string, sources: StyleSource[]): Look {
  const [choice, choose] = useState<boolean>();
  const [ofUpload, setOfUpload] = useState(false);
  const hasLinks = sources.some((source) => "href" in source);
  const query = useRead(StylesheetsDocument, { id: jobId, ofUpload }, { isFixed: true, enabled: hasLinks });
  const fetched = query.data?.job?.stylesheets ?? NONE;
  const isMissing = hasLinks && fetched.length === 0;
  return {
    isStyled: choice ?? hasOwnLook(sources, fetched),
    fetched,
    state: query.isFetching ? "loading" : isMissing && choice ? "missing" : "settled",
    choose(isStyled): void {
      choose(isStyled);
      if (isStyled && isMissing) setOfUpload(true);
    },
  };
}

const NOTES = { loading: "Fetching its styles…", missing: "Its style sheets could not be fetched.", settled: "" };

export function LookChoice({ isStyled, state, choose }: Look): ReactNode {
  return (
    <div className="row">
      <small role="status" className="muted">
        {NOTES[state]}
      </small>
      <fieldset className="segments" aria-label="Look of the page">
        <button
          type="button"
          aria-pressed={isStyled}
          title="The server fetches the site's style sheets"
          onClick={() => choose(true)}
        >
          Styled
        </button>
        <button
          type="button"
          aria-pressed={!isStyled}
          title="Also shows what the page hides"
          onClick={() => choose(false)}
        >
          Plain
        </button>
      </fieldset>
    </div>
  );
}
