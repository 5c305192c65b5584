import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { useAction, useRead } from "../api/requests.ts";
import * as api from "../generated/graphql.ts";
import { type Site, useAddress } from "../parts/address.ts";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded, Loading, Problem } from "../parts/states.tsx";
import { shortUrl } from "../parts/words.ts";
import { CheckTable } from "./check-table.tsx";
import { useChecks } from "./checks.ts";
import { attributeAt, attributeOf, type Draft, draftOf } from "./draft.ts";
import { FieldList } from "./field-list.tsx";
import { useFields } from "./fields.ts";
import type { Pointed } from "./picking.ts";
import { Saving } from "./saving.tsx";
import { SelectorForm } from "./selector-form.tsx";

interface BenchProps {
  site: Site;
  samples: api.SampleFragment[];
  /** Those in force, and of them the override's. */
  attributes: api.FieldRuleFragment[];
  override: api.FieldRuleFragment[];
}

const MAX_OTHER_JOBS = 3;
/** Its HTML parser is large, and other screens do without it. */
const StoredPage = lazy(async () => ({ default: (await import("./stored-page.tsx")).StoredPage }));

export function Bench({ site, samples, attributes, override }: BenchProps): ReactNode {
  const address = useAddress();
  const { fields, field } = useFields(site, attributes);
  const shown = (samples.find(({ job }) => job.id === address.get("job")) ?? samples[0]) as api.SampleFragment;
  const url = shown.job.finalUrl ?? shown.job.url;
  const page = useRead(api.StoredPageDocument, { id: shown.job.id }, { isFixed: true });

  // A field with no draft shows what is in force.
  const [drafts, setDrafts] = useState(new Map<string, Draft | undefined>());
  const edit = (name: string, next: Draft | undefined): void => setDrafts((all) => new Map(all).set(name, next));
  const draft = drafts.get(field.name) ?? draftOf(attributeAt(attributes, field.name, url));
  const attribute = attributeOf(field, draft);
  const checks = useChecks(site, attribute, samples);
  const check = checks.find(({ sample }) => sample === shown);
  const matches = useMemo(
    () => check?.trial?.traces.find((trace) => trace.matches > 0)?.elements ?? [],
    [check?.trial],
  );

  const suggestion = useAction(
    api.SuggestSelectorsDocument,
    ({ attribute: found }) => found && edit(found.name, draftOf(found)),
  );
  function pick(pointed: Pointed): void {
    const otherJobIds = samples.flatMap((sample) => (sample === shown ? [] : sample.job.id)).slice(0, MAX_OTHER_JOBS);
    suggestion.mutate({
      jobId: shown.job.id,
      pageType: site.pageType,
      field: field.name,
      type: field.type,
      ...pointed,
      otherJobIds,
    });
  }

  return (
    <div className="bench">
      <section className="panel page" aria-label="Stored page" aria-busy={suggestion.isPending}>
        <div className="panel-head">
          <h2>
            Click the right <code>{field.name}</code>
          </h2>
          <small className="clip muted">{shortUrl(shown.job.url)}</small>
        </div>
        <Loaded query={page}>
          {({ job }) =>
            job?.html ? (
              <Suspense fallback={<Loading />}>
                <StoredPage key={shown.job.id} jobId={shown.job.id} html={job.html} matches={matches} onPick={pick} />
              </Suspense>
            ) : (
              <Empty title="This page is no longer stored" />
            )
          }
        </Loaded>
      </section>
      <div className="stack">
        <FieldList
          fields={fields}
          chosen={field.name}
          values={shown.values}
          overridden={override.map(({ name }) => name)}
        />
        <Panel title="Selector" actions={suggestion.isPending && <small className="muted">Finding one…</small>}>
          <div className="padded stack">
            {suggestion.variables?.field === field.name && <Problem error={suggestion.error} />}
            <SelectorForm field={field} draft={draft} check={check} onChange={(next) => edit(field.name, next)} />
          </div>
        </Panel>
        <Panel title="Check on other pages">
          <CheckTable field={field.name} checks={checks} shown={shown} hasSelector={attribute !== null} />
          <Saving
            key={field.name}
            site={site}
            attribute={drafts.get(field.name) && !suggestion.isPending ? attribute : null}
            checks={checks}
            onSaved={() => edit(field.name, undefined)}
            replaced={attributeAt(override, field.name, url)}
          />
        </Panel>
      </div>
    </div>
  );
}
