import { lazy, memo, type ReactNode, Suspense } from "react";
import { Panel } from "./screen.tsx";
import { Loading } from "./states.tsx";
import { Scroller } from "./table.tsx";

/** Its parsers are large, and a long text is parsed again only when it changes. */
const Markdown = memo(lazy(async () => ({ default: (await import("./markdown.tsx")).Markdown })));

export function DocumentPanel({ markdown }: { markdown: unknown }): ReactNode {
  if (typeof markdown !== "string") return null;
  return (
    <Panel title="Text">
      <Suspense fallback={<Loading />}>
        <Scroller label="Formatted text">
          <div className="document" dir="auto">
            <Markdown of={markdown} />
          </div>
        </Scroller>
      </Suspense>
    </Panel>
  );
}
