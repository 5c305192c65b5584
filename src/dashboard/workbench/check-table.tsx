import type { ReactNode } from "react";
import type { SampleFragment } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { isEmpty, isSame, valueIn } from "../parts/json.ts";
import { Nothing } from "../parts/marks.tsx";
import { Brief } from "../parts/value.tsx";
import type { Check } from "./checks.ts";

interface CheckTableProps {
  field: string;
  checks: Check[];
  shown: SampleFragment;
  hasSelector: boolean;
}

function Found({ check: { sample, trial, error }, field }: { check: Check; field: string }): ReactNode {
  if (error)
    return (
      <span className="refusal" title={error.message}>
        Failed
      </span>
    );
  if (!trial) return <span className="muted">Checking…</span>;
  const value = valueIn(trial.values, field);
  if (isSame(value, valueIn(sample.values, field))) return <Brief of={value} />;
  return isEmpty(value) ? (
    <span className="refusal">Nothing</span>
  ) : (
    <ins>
      <Brief of={value} />
    </ins>
  );
}

export function CheckTable({ field, checks, shown, hasSelector }: CheckTableProps): ReactNode {
  const address = useAddress();
  const keys = new Set(checks.map(({ sample }) => sample.layouts[0]?.key));
  return (
    <table className="checks">
      <thead>
        <tr>
          <th scope="col">Page</th>
          <th scope="col">Stored</th>
          <th scope="col">Selector gives</th>
        </tr>
      </thead>
      <tbody>
        {checks.map((check) => {
          const { job, values, layouts } = check.sample;
          const { pathname, search } = new URL(job.url);
          return (
            <tr key={job.id}>
              <td>
                <button
                  type="button"
                  className="link clip"
                  title={job.url}
                  aria-pressed={check.sample === shown}
                  onClick={() => address.set({ job: job.id })}
                >
                  {(pathname.split("/").findLast(Boolean) ?? "/") + search}
                </button>
                {keys.size > 1 && (
                  <small className="muted">{layouts[0] ? `Layout ${layouts[0].key}` : "No known layout"}</small>
                )}
              </td>
              <td>
                <Brief of={valueIn(values, field)} />
              </td>
              <td>{hasSelector ? <Found check={check} field={field} /> : <Nothing />}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
