// Writes items straight into their tables, in the forms that services/results/items/ gives them.

import type pg from "pg";
import { fieldIdOf, noValueWord, typeWord } from "../../src/db/item-conditions.ts";

/** However many items there are, this many are `rare` in each way, and are changed by the last run. */
export const RARE = 40;

const uuid = (kind: number, n: string): string =>
  `(lpad(to_hex(1700000000000 + ${n}), 12, '0') || '70008000' || lpad('${kind}', 12, '0'))::uuid`;
const time = (n: string): string =>
  `to_char(timestamp '2024-01-01' + (${n}) * interval '1 second', 'YYYY-MM-DD"T"HH24:MI:SS".000Z"')`;
const numberKey = (value: string): string =>
  `encode(set_byte(float8send(${value}), 0, get_byte(float8send(${value}), 0) | 128), 'hex')`;

export interface Seeded {
  organizationId: string;
  workflowId: string;
  runId: string;
}

/** Products of 200 shops, each GTIN in four. The rare ones are spread evenly, so that no order finds them early. */
export async function seedItems(
  sql: pg.Client,
  count: number,
  { organizationId, workflowId, runId }: Seeded,
): Promise<void> {
  const scope = { organizationId, type: "Product" };
  const rare = (way: number): string => `n % ${count / RARE} = ${way}`;
  const workflow = btoa(`Workflow:${workflowId}`);
  await sql.query(`
    set maintenance_work_mem = '512MB';
    create temporary table wares as select n, ${uuid(1, "n")} as id,
      case when ${rare(1)} then 'small.example' else 'shop' || n % 200 || '.example' end as domain,
      case when ${rare(2)} then 'Samovar' else (array['Copper kettle', 'Oak board', 'Stone jug'])[n % 3 + 1] end || ' ' || n as title,
      case when ${rare(3)} then 0.5 when ${rare(4)} then null else 1 + n::bigint * 7919 % 50000 / 100.0 end::float8 as price,
      case when ${rare(5)} then 'Slipware' else 'Maker ' || n % 50 end as brand,
      case when n % 10 = 0 then 'OutOfStock' else 'InStock' end as availability,
      lpad((n / 4)::text, 14, '0') as gtin, ${rare(6)} as is_gone, ${rare(7)} as is_changed, ${time("n")} as seen_at,
      ${time(`case when ${rare(7)} then 50000000 + n else n end`)} as changed_at
    from generate_series(0, ${count - 1}) n;

    alter table item_keys drop constraint item_keys_pkey;
    drop index item_contents_by_words;
    insert into items select id, '${organizationId}', 'Product', ${uuid(2, "n")}, seen_at, '[]' from wares;
    insert into item_contents select id,
      json_build_object('url', 'https://' || domain || '/p/' || n, 'domain', domain, 'codes', '{}'::json, 'name', title,
        'reference', 'r' || n, 'firstSeenAt', seen_at, 'changedAt', changed_at, 'goneAt', case when is_gone then seen_at end),
      jsonb_strip_nulls(jsonb_build_object('title', title, 'price', price, 'currency', 'EUR', 'brand', brand,
        'availability', availability, 'gtin', gtin)),
      jsonb_strip_nulls(jsonb_build_object('title', lower(title), 'price', ${numberKey("price")}, 'currency', 'eur',
        'brand', lower(brand), 'availability', lower(availability), 'gtin', gtin, '_domain', domain, '_reference', 'r' || n,
        '_gone', is_gone::text, '_changedAt', changed_at, '_workflowId', case when is_changed then '["${workflow}"]'::jsonb end)),
      array_to_tsvector(array_remove(string_to_array(lower(title || ' ' || brand), ' ')
        || array['${typeWord(scope)}', case when price is null then '${noValueWord("price")}' end], null))
    from wares;
    insert into item_counts select '${organizationId}', 'Product', domain, is_gone, count(*) from wares group by 3, 4;
    insert into item_changes
    select id, ${uuid(3, "n + step * 5000000")}, '${organizationId}', 'Product', case step when 0 then 'NEW' else 'CHANGED' end,
      case step when 0 then ${uuid(4, "n / 1000")} else '${runId}' end,
      json_build_object('at', case step when 0 then seen_at else changed_at end, 'url', 'https://' || domain || '/p/' || n),
      case step when 0 then '[]' else jsonb_build_array(jsonb_build_object('field', 'price', 'old', 999, 'new', price)) end,
      json_build_object('price', price)
    from wares, generate_series(0, is_changed::int) step`);

  const fields = [
    "title",
    "price",
    "currency",
    "brand",
    "availability",
    "gtin",
    "_domain",
    "_reference",
    "_gone",
    "_changedAt",
  ];
  const keys = fields.map((field) => `(${fieldIdOf(scope, field)}, keys ->> '${field}')`);
  await sql.query(`
    insert into item_keys select field_id, key, id from item_contents,
      lateral (values ${keys}, (${fieldIdOf(scope, "_workflowId")}, keys -> '_workflowId' ->> 0)) own (field_id, key)
    where key is not null;
    alter table item_keys add primary key (field_id, key, item_id);
    create index item_contents_by_words on item_contents using gin (words);
    drop table wares`);
  await sql.query("vacuum analyze");
}
