import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanTeach } from "../api/session.ts";
import type { BucketFragment } from "../generated/graphql.ts";
import { type Site, workbenchPath } from "../parts/address.ts";
import { Panel } from "../parts/screen.tsx";
import { Scroller } from "../parts/table.tsx";
import { counted, moment } from "../parts/words.ts";

const LEGEND = {
  full: "Filled",
  part: "Partly",
  lost: "Lost",
  disputed: "Sources disagree",
  unused: "Not on the pages",
};
/** In points of the fill rate: what passes for all, and for next to none. */
const [FULL, NONE] = [90, 10];

type Tally = BucketFragment["fields"][number];

/** A field that a site never had is no fault; one that it had is. */
function shadeOf(tally: Tally | undefined, wasFilled: boolean): keyof typeof LEGEND {
  if (!tally) return "unused";
  if (tally.fillRate < NONE) return wasFilled ? "lost" : "unused";
  if (tally.conflictRate >= 50) return "disputed";
  return tally.fillRate >= FULL ? "full" : "part";
}

function Cells({ field, buckets }: { field: string; buckets: BucketFragment[] }): ReactNode {
  const tallies = buckets.map(({ fields }) => fields.find((tally) => tally.field === field));
  const firstFilled = tallies.findIndex((tally) => tally && tally.fillRate >= FULL);
  return buckets.map(({ start, results }, at) => {
    const { fillRate = 0, conflictRate = 0 } = tallies[at] ?? {};
    const text = `${moment(start)}: ${Math.round(fillRate)}% of ${counted(results, "result")} filled, ${Math.round(conflictRate)}% disputed`;
    return (
      <td key={start} className={`shade ${shadeOf(tallies[at], firstFilled >= 0 && firstFilled < at)}`} title={text}>
        <span className="unseen">{text}</span>
      </td>
    );
  });
}

export function FieldGrid({ site, buckets }: { site: Site; buckets: BucketFragment[] }): ReactNode {
  const canTeach = useCanTeach();
  const fields = [...new Set(buckets.flatMap((bucket) => bucket.fields.map(({ field }) => field)))];
  const legend = Object.entries(LEGEND).map(([shade, label]) => (
    <small key={shade} className="legend">
      <span className={`shade ${shade}`} /> {label}
    </small>
  ));
  return (
    <Panel title="Fields over time" actions={legend}>
      <Scroller label="Grid of fields by time">
        <table className="grid">
          <tbody>
            {fields.map((field) => (
              <tr key={field}>
                <th scope="row">{canTeach ? <Link to={workbenchPath(site, { field })}>{field}</Link> : field}</th>
                <Cells field={field} buckets={buckets} />
              </tr>
            ))}
          </tbody>
        </table>
        <p className="grid-span muted">
          <small>{moment(buckets[0]?.start ?? 0)}</small>
          {buckets.length > 1 && <small>{moment(buckets.at(-1)?.start ?? 0)}</small>}
        </p>
      </Scroller>
    </Panel>
  );
}
