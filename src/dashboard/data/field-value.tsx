import type { ReactNode } from "react";
import type { ChangedFieldFragment } from "../generated/graphql.ts";
import { valueIn } from "../parts/json.ts";
import { Nothing, Time } from "../parts/marks.tsx";
import { Brief, WebLink } from "../parts/value.tsx";
import { caption, money } from "../parts/words.ts";
import { fieldOf, type ItemField, type ItemType } from "./item-types.ts";

export function currencyIn(values: unknown, field: ItemField | undefined): unknown {
  return field?.currencyKey ? valueIn(values, field.currencyKey) : null;
}

/** The words for a value of a kind that has its own. A taught field has no `field`. */
export function formatted(value: unknown, field: ItemField | undefined, currency?: unknown): string | undefined {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number" && field?.kind === "MONEY") return money(value, currency);
  return typeof value === "string" && field?.kind === "AVAILABILITY" ? caption(value) : undefined;
}

interface FieldValueProps {
  of: unknown;
  field: ItemField | undefined;
  currency?: unknown;
}

/** A value on one line. */
export function FieldValue({ of, field, currency }: FieldValueProps): ReactNode {
  if (of === null || of === undefined) return <Nothing />;
  if (field?.kind === "TIME") return <Time of={String(of)} />;
  return (
    formatted(of, field, currency) ?? (
      <WebLink url={typeof of === "string" ? of : ""}>
        <Brief of={of} />
      </WebLink>
    )
  );
}

/** Amounts in two currencies have no ratio. */
function percentOf({ old, new: now, oldCurrency, newCurrency }: ChangedFieldFragment): string | undefined {
  if (typeof old !== "number" || typeof now !== "number" || old <= 0 || oldCurrency !== newCurrency) return undefined;
  return (now / old - 1).toLocaleString(undefined, {
    style: "percent",
    signDisplay: "always",
    maximumFractionDigits: 1,
  });
}

export function FieldChanges({ of, type }: { of: ChangedFieldFragment[]; type: ItemType | undefined }): ReactNode {
  return of.map((change) => {
    const field = fieldOf(type, change.field);
    return (
      <div key={change.field} className="change">
        <span className="muted">{caption(change.field)}</span>
        <del>
          <FieldValue of={change.old} field={field} currency={change.oldCurrency} />
        </del>
        →
        <strong>
          <FieldValue of={change.new} field={field} currency={change.newCurrency} />
        </strong>
        {field?.kind === "MONEY" && <span className="muted">{percentOf(change)}</span>}
      </div>
    );
  });
}
