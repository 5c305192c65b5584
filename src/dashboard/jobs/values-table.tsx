import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanTeach, useTemplate } from "../api/session.ts";
import type { FieldEvidenceFragment as Evidence } from "../generated/graphql.ts";
import { type Site, workbenchPath } from "../parts/address.ts";
import { brief } from "../parts/json.ts";
import { Confidence, Nothing, State } from "../parts/marks.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { Value } from "../parts/value.tsx";
import { sentence } from "../parts/words.ts";

interface ValuesTableProps {
  site: Site;
  jobId: string;
  values: Record<string, unknown>;
  evidence: Evidence[];
}

export function ValuesTable({ site, jobId, values, evidence }: ValuesTableProps): ReactNode {
  const template = useTemplate(site.pageType);
  const canTeach = useCanTeach();
  const known = (field: string): (typeof template)[number] | undefined => template.find(({ name }) => name === field);
  const rows = evidence.filter(
    ({ field, row, status }) => row === null && (status !== "MISSING" || known(field)?.scored !== false),
  );
  const fix: Column<Evidence> = {
    head: "Actions",
    kind: "actions",
    cell: ({ field }) =>
      known(field)?.type !== "ROWS" && (
        <Link to={workbenchPath(site, { job: jobId, field })} aria-label={`Fix ${field}`}>
          Fix
        </Link>
      ),
  };
  return (
    <Table
      label="values"
      rows={rows}
      keyOf={({ field }) => field}
      columns={[
        { head: "Field", cell: ({ field }) => <code title={known(field)?.description}>{field}</code> },
        { head: "Value", kind: "main", cell: (one) => <ValueCell value={values[one.field]} evidence={one} /> },
        { head: "Confidence", kind: "number", cell: ({ confidence }) => <Confidence of={confidence} /> },
        { head: "Source", kind: "minor", cell: ({ source }) => (source ? sentence(source) : <Nothing />) },
        {
          head: "Selector",
          kind: "minor",
          cell: ({ selector }) => (
            <code className="clip selector muted" title={selector ?? undefined}>
              {selector}
            </code>
          ),
        },
        ...(canTeach ? [fix] : []),
      ]}
    />
  );
}

function ValueCell({ value, evidence }: { value: unknown; evidence: Evidence }): ReactNode {
  const { status, source, raw, problem, conflicts } = evidence;
  const isRefused = status === "INVALID" || status === "IMPLAUSIBLE";
  return (
    <>
      {isRefused || status === "UNSURE" ? <State of={status} /> : <Value of={status === "MISSING" ? null : value} />}
      {status === "UNSURE" && evidence.value !== null && (
        <small className="clip muted">Perhaps {brief(evidence.value)}</small>
      )}
      {raw && (isRefused || typeof value === "number") && raw !== String(value) && (
        <small className="clip muted">Read from “{raw}”</small>
      )}
      {source && <small className="phone-only muted">{sentence(source)}</small>}
      {problem && <small className="refusal">{problem}</small>}
      {conflicts.map((conflict) => (
        <small key={conflict.source} className="clip conflict">
          {sentence(conflict.source)} says {brief(conflict.value)}
        </small>
      ))}
    </>
  );
}
