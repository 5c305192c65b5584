import type { ReactNode } from "react";
import { useRead } from "../api/requests.ts";
import * as api from "../generated/graphql.ts";
import type { Site } from "../parts/address.ts";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { counted, sentence } from "../parts/words.ts";
import { SelectorDiff } from "./selector-diff.tsx";

/** The selectors in force, by the layout that they read. */
export function Layouts({ site }: { site: Site }): ReactNode {
  const query = useRead(api.LayoutsDocument, site);
  const layouts = (query.data?.schemas.nodes ?? []).flatMap(({ scope, layouts: own }) =>
    own.map((layout) => ({ ...layout, scope })),
  );
  return (
    <Panel title="Layouts">
      <Loaded query={query}>
        {() =>
          layouts.length === 0 ? (
            <Empty title="No layout is known yet" />
          ) : (
            layouts.map(({ key, scope, language, attributes: own }) => (
              <details key={`${scope} ${key}`} className="entry">
                <summary>
                  <strong>{key}</strong>
                  <span>{[sentence(scope), language].filter(Boolean).join(" · ")}</span>
                  <span className="muted">{counted(own.length, "field")}</span>
                </summary>
                <div className="stack">
                  <SelectorDiff
                    changes={own.map(({ name, selectors }) => ({ field: name, before: selectors, after: selectors }))}
                  />
                </div>
              </details>
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
