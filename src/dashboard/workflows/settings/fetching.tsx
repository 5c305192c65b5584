import { type ReactNode, useState } from "react";
import type { FetchInput } from "../../../sdk/index.ts";
import { useRead } from "../../api/requests.ts";
import { ProxiesDocument } from "../../generated/graphql.ts";
import { Field, type TextOf, Tick } from "../../parts/form.tsx";
import { Facts } from "../../parts/screen.tsx";
import { Problem } from "../../parts/states.tsx";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";

export function Fetching({ workflow }: SettingProps): ReactNode {
  const { render, renderWhenNeeded, waitFor, actions, language, proxy } = workflow.fetch;
  return (
    <Section title="Fetching" workflow={workflow} editor={Editor}>
      <Facts
        facts={{
          Rendering: (renderWhenNeeded && "Where it is needed") || (render ? "On" : "Off"),
          Actions: actions.map(({ kind, selector }) => `${kind} ${selector ?? ""}`.trim()).join(", ") || null,
          "Waits for": waitFor && <code>{waitFor}</code>,
          Language: language,
          Proxy: proxy,
        }}
      />
    </Section>
  );
}

function fetchIn(text: TextOf): FetchInput {
  return {
    language: text("language") || null,
    proxy: text("proxy") || null,
    render: Boolean(text("render")),
    renderWhenNeeded: Boolean(text("renderWhenNeeded")),
    waitFor: text("waitFor") || null,
  };
}

function Editor(props: EditorProps): ReactNode {
  const { language, proxy, render, renderWhenNeeded, waitFor, actions } = props.workflow.fetch;
  const [renders, setRenders] = useState(render || renderWhenNeeded);
  const { data, error } = useRead(ProxiesDocument, {}, { isFixed: true });
  // The proxy in use is always on offer, so that saving never sends a workflow's requests around it unasked.
  const proxies = new Set([...(proxy ? [proxy] : []), ...(data?.proxies ?? [])]);
  return (
    <SettingForm {...props} changesIn={(text) => ({ fetch: { ...fetchIn(text), actions: renders ? actions : [] } })}>
      <div className="controls">
        <Field label="Language (optional)">
          <input name="language" placeholder="de-DE" defaultValue={language ?? ""} />
        </Field>
        <Field label="Proxy">
          <select name="proxy" defaultValue={proxy ?? ""}>
            <option value="">None</option>
            {[...proxies].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <Tick name="render" checked={renders} onChange={({ target }) => setRenders(target.checked)}>
          Render in Chromium
        </Tick>
        <Tick name="renderWhenNeeded" defaultChecked={renderWhenNeeded} disabled={!renders}>
          Only pages that need it
        </Tick>
        <Field label="Wait for a CSS selector (optional)" grows>
          <input name="waitFor" className="code" defaultValue={waitFor ?? ""} disabled={!renders} />
        </Field>
      </div>
      <Problem error={error} />
    </SettingForm>
  );
}
