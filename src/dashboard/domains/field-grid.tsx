import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanTeach } from "../api/session.ts";
import type { BucketFragment } from "../generated/graphql.ts";
import { type Site, workbenchPath } from "../parts/address.ts";
import { Panel } from "../parts/screen.tsx";
import { Scroller } from "../parts/table.tsx";
import { counted, moment } from "../parts/words.ts";

interface FieldGridProps {
  site: Site;
  buckets: BucketFragment[];
  drifting: string[];
  /** The fields that drift now or once did. A gap in any other is no fault: not every product is on sale. */
  drifted: string[];
}

type Tally = BucketFragment["fields"][number];

const LEGEND = { full: "Filled", part: "Partly", none: "Empty", lost: "Drifted", disputed: "Sources disagree" };
/** In points of a rate. */
const [FULL, NONE, MOST, DROP] = [90, 10, 50, 20];

function shadeOf({ fillRate, conflictRate }: Tally, hasDropped: boolean): keyof typeof LEGEND {
  if (hasDropped) return "lost";
  if (conflictRate >= MOST) return "disputed";
  return fillRate >= FULL ? "full" : fillRate >= NONE ? "part" : "none";
}

function Cells({ field, buckets, drifting, drifted }: Omit<FieldGridProps, "site"> & { field: string }): ReactNode {
  let best = 0;
  return buckets.map(({ start, results, fields }, at) => {
    const tally = fields.find((one) => one.field === field) ?? { field, fillRate: 0, conflictRate: 0 };
    best = Math.max(best, tally.fillRate);
    const driftsNow = at === buckets.length - 1 && drifting.includes(field);
    const shade = shadeOf(tally, driftsNow || (drifted.includes(field) && tally.fillRate < best - DROP));
    const rates = `${Math.round(tally.fillRate)}% filled, ${Math.round(tally.conflictRate)}% disputed`;
    const text = `${moment(start)}: ${rates}, of ${counted(results, "result")}`;
    return (
      <td key={start} className={`shade ${shade}`} title={text}>
        <span className="unseen">{text}</span>
      </td>
    );
  });
}

export function FieldGrid({ site, buckets, drifting, drifted }: FieldGridProps): ReactNode {
  const canTeach = useCanTeach();
  const tallies = buckets.flatMap(({ fields }) => fields);
  const shown = new Set(
    tallies.flatMap(({ field, fillRate }) => (fillRate > 0 || drifted.includes(field) ? field : [])),
  );
  const absent = [...new Set(tallies.map(({ field }) => field))].filter((field) => !shown.has(field));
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
            {[...shown].map((field) => (
              <tr key={field}>
                <th scope="row">{canTeach ? <Link to={workbenchPath(site, { field })}>{field}</Link> : field}</th>
                <Cells field={field} buckets={buckets} drifting={drifting} drifted={drifted} />
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="grid-foot muted">
        <small>{absent.length > 0 && `Never filled: ${absent.join(", ")}`}</small>
        <small>
          {[...new Set([buckets[0], buckets.at(-1)])].map((bucket) => moment(bucket?.start ?? 0)).join(" to ")}
        </small>
      </p>
    </Panel>
  );
}
