import type { ReactNode } from "react";
import type { NameValueInput } from "../../../sdk/index.ts";
import { Field, type TextOf, wordsIn } from "../../parts/form.tsx";
import { Repeated, type Rows, useRows } from "../../parts/repeated.tsx";
import { Facts } from "../../parts/screen.tsx";
import { type EditorProps, Section, SettingForm, type SettingProps } from "./section.tsx";

type Kind = "header" | "cookie";

const CLEARING = {
  label: "Remove all",
  question: "Remove these headers and cookies?",
  changes: { credentials: null },
};

export function Credentials({ workflow }: SettingProps): ReactNode {
  const { credentials } = workflow;
  return (
    <Section title="Credentials" workflow={workflow} editor={Editor}>
      {credentials ? (
        <Facts
          facts={{
            "Sent to": credentials.domains.join(", "),
            Headers: credentials.headers.join(", ") || null,
            Cookies: credentials.cookies.join(", ") || null,
          }}
        />
      ) : (
        <p className="muted">No headers or cookies are sent.</p>
      )}
    </Section>
  );
}

function Editor(props: EditorProps): ReactNode {
  const { credentials } = props.workflow;
  const headers = useRows(credentials?.headers ?? []);
  const cookies = useRows(credentials?.cookies ?? []);
  return (
    <SettingForm
      {...props}
      clearing={credentials && CLEARING}
      changesIn={(text) => ({
        credentials: {
          domains: wordsIn(text("domains")),
          headers: pairsIn(text, "header", headers),
          cookies: pairsIn(text, "cookie", cookies),
        },
      })}
    >
      <Field label="Domains that may be sent them">
        <input name="domains" placeholder="shop.example" defaultValue={credentials?.domains.join(", ")} required />
      </Field>
      <Pairs kind="header" of={headers} />
      <Pairs kind="cookie" of={cookies} />
      <small className="muted">Values are encrypted and never read back, so a change needs each of them again.</small>
    </SettingForm>
  );
}

function pairsIn(text: TextOf, kind: Kind, { rows }: Rows<string>): NameValueInput[] {
  return rows.map(({ id }) => ({ name: text(`${kind}-name-${id}`), value: text(`${kind}-value-${id}`) }));
}

/** With `autoComplete="off"` a browser would still fill in the password that it knows for this address: the API key. */
function Pairs({ kind, of }: { kind: Kind; of: Rows<string> }): ReactNode {
  return (
    <Repeated noun={kind} of={of}>
      {(id, name) => (
        <>
          <Field label={`Name of the ${kind}`}>
            <input name={`${kind}-name-${id}`} className="code" defaultValue={name} required />
          </Field>
          <Field label="Value" grows>
            <input name={`${kind}-value-${id}`} type="password" autoComplete="new-password" required />
          </Field>
        </>
      )}
    </Repeated>
  );
}
