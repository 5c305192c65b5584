import type { ReactNode } from "react";
import { Field, Form } from "../parts/form.tsx";
import { Notice } from "../parts/states.tsx";
import mark from "./mark.svg";

export function SignIn({ wasRefused, onKey }: { wasRefused: boolean; onKey(key: string): void }): ReactNode {
  return (
    <main className="sign-in">
      <title>Sign in · Selvage</title>
      <img src={mark} alt="" width="36" height="36" />
      <h1>Sign in to Selvage</h1>
      <p className="muted">
        The server printed a link at its first start. Paste it, or any key. The key is kept in this browser until you
        sign out.
      </p>
      <Form className="stack" onSubmit={(text) => onKey(text("key"))}>
        <Field label="API key">
          <input name="key" type="password" placeholder="slv_…" autoComplete="off" pattern="[ -~]+" required />
        </Field>
        {wasRefused && <Notice tone="bad">This key is not valid. It may have expired or been revoked.</Notice>}
        <button type="submit" className="primary">
          Sign in
        </button>
      </Form>
    </main>
  );
}
