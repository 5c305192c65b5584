import type { ReactNode } from "react";
import { Field } from "../../parts/form.tsx";
import { Repeated, useRows } from "../../parts/repeated.tsx";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";
import { ChoiceFields, choiceIn, describeChoice } from "./url-choice.tsx";

export function Feeds({ workflow }: SettingProps): ReactNode {
  return (
    <Section title="Feeds" workflow={workflow} editor={Editor}>
      {workflow.feeds.length === 0 && <p className="muted">No sitemap, RSS or Atom feed is read.</p>}
      {workflow.feeds.map((feed, at) => (
        <p key={at}>
          {feed.url} <span className="muted aside">{describeChoice(feed)}</span>
        </p>
      ))}
    </Section>
  );
}

function Editor(props: EditorProps): ReactNode {
  const feeds = useRows(props.workflow.feeds);
  return (
    <SettingForm
      {...props}
      changesIn={(text) => ({ feeds: feeds.rows.map(({ id }) => ({ url: text(`url-${id}`), ...choiceIn(text, id) })) })}
    >
      <Repeated noun="feed" of={feeds}>
        {(id, feed) => (
          <>
            <Field label="Sitemap, RSS or Atom URL" grows>
              <input name={`url-${id}`} type="url" defaultValue={feed?.url} required />
            </Field>
            <ChoiceFields of={feed} row={id} />
          </>
        )}
      </Repeated>
    </SettingForm>
  );
}
