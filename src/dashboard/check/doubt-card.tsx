import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { PageType } from "../../sdk/index.ts";
import { useAction } from "../api/requests.ts";
import { type DoubtsQuery, TeachDocument } from "../generated/graphql.ts";
import { jobPath, type Site, workbenchPath } from "../parts/address.ts";
import { Field, Form } from "../parts/form.tsx";
import { Confidence } from "../parts/marks.tsx";
import { Problem } from "../parts/states.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { Value, WebLink } from "../parts/value.tsx";
import { counted, sentence, shortUrl } from "../parts/words.ts";
import { useFields } from "../workbench/fields.ts";
import { NoValue } from "./no-value.tsx";

interface DoubtCardProps {
  doubt: DoubtsQuery["doubts"][number];
  /** `done` says what was done to the field, such as "Taught". */
  onAnswered(site: Site, done: string): void;
}

export function DoubtCard({ doubt, onAnswered }: DoubtCardProps): ReactNode {
  // A crawl under way must not put another page's value under the button.
  const [held, hold] = useState<DoubtCardProps["doubt"] | undefined>(doubt);
  const { field, value, confidence, job } = held ?? doubt;
  const site = { name: job.domain.name, pageType: job.pageType as PageType };
  const teaching = useAction(TeachDocument, () => onAnswered(site, "Taught"));
  const teach = (right: unknown): void =>
    teaching.mutate({ examples: [{ jobId: job.id, values: { [field]: right } }] });
  const isNumber = typeof value === "number";
  const [isLacking, setLacking] = useState(false);
  const known = useFields(site, []).fields.find(({ name }) => name === field);
  const title = job.result?.title;
  return (
    <section className="panel doubt" aria-label={`${field} on ${site.name}, ${sentence(site.pageType)}`}>
      <div className="panel-head">
        <h2>
          <code>{field}</code> on {site.name}
        </h2>
        <small className="muted">
          {sentence(site.pageType)} · {counted(doubt.pages, "page")} like this
        </small>
      </div>
      <div className="padded stack">
        <div className="doubted">
          <Value of={value} />
          <span className="badge warn">
            <Confidence of={confidence} /> sure
          </span>
        </div>
        <small className="muted">
          On <Link to={jobPath(job.id)}>{typeof title === "string" ? title : shortUrl(job.url)}</Link> ·{" "}
          <WebLink url={job.url}>Open the live page</WebLink>
        </small>
        <Form className="controls" onSubmit={(text) => teach(isNumber ? Number(text("right")) : text("right"))}>
          <button type="button" className="primary" disabled={teaching.isPending} onClick={() => teach(value)}>
            Confirm
          </button>
          {(isNumber || typeof value === "string") && (
            <>
              <Field label="Or the right value, as the page has it" grows>
                <input name="right" type={isNumber ? "number" : "text"} step="any" required />
              </Field>
              <button type="submit" disabled={teaching.isPending}>
                Correct
              </button>
            </>
          )}
          <Link className="button" to={workbenchPath(site, { job: job.id, field })}>
            Click it in the page
          </Link>
          <Toggle isOpen={isLacking} onChange={setLacking}>
            The page has no such value
          </Toggle>
        </Form>
        {isLacking && (
          <NoValue
            site={site}
            field={known ?? { name: field, type: isNumber ? "NUMBER" : "TEXT" }}
            url={job.finalUrl ?? job.url}
            onSaved={() => {
              // The site's other pages may still be in doubt.
              hold(undefined);
              setLacking(false);
              onAnswered(site, "Emptied");
            }}
          />
        )}
        <Problem error={teaching.error} />
      </div>
    </section>
  );
}
