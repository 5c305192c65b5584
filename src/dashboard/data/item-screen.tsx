import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { useRead } from "../api/requests.ts";
import { type ItemDetailFragment, ItemDocument } from "../generated/graphql.ts";
import { itemPath } from "../parts/address.ts";
import { DocumentPanel } from "../parts/document-panel.tsx";
import { valueIn } from "../parts/json.ts";
import { Time } from "../parts/marks.tsx";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded, Notice } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { WebLink } from "../parts/value.tsx";
import { shortUrl } from "../parts/words.ts";
import { columnOf, NAME_COLUMN, type Row, SEEN_COLUMN, usualFieldsOf } from "./item-columns.tsx";
import { ItemHistory } from "./item-history.tsx";
import { type ItemType, pluralOf, type ValueField, valueFieldsOf } from "./item-types.ts";
import { ItemValues, Specifications } from "./item-values.tsx";
import { WithTypes } from "./with-types.tsx";

export function ItemScreen(): ReactNode {
  const { id = "" } = useParams();
  const query = useRead(ItemDocument, { id });
  return (
    <Loaded query={query}>
      {({ node }) =>
        node?.__typename === "Item" ? (
          <WithTypes>{(types) => <Item item={node} types={types} />}</WithTypes>
        ) : (
          <Empty title="There is no such item" />
        )
      }
    </Loaded>
  );
}

function Item({ item, types }: { item: ItemDetailFragment; types: ItemType[] }): ReactNode {
  const type = types.find(({ name }) => name === item.type);
  const offer = valueFieldsOf(type).filter(({ key }) => ["price", "regular_price", "availability"].includes(key));
  const beside = item.sameUrl.filter(({ id }) => id !== item.parent?.id);
  return (
    <Screen
      title={item.name ?? shortUrl(item.url)}
      parent={{ to: "/data", label: "Data" }}
      about={
        <>
          <span>{item.domain}</span>
          <span>
            First seen <Time of={item.firstSeenAt} />
          </span>
          {item.parent && <Link to={itemPath(item.parent.id)}>Part of {item.parent.name ?? "another item"}</Link>}
          <WebLink url={item.url}>Open the live page</WebLink>
        </>
      }
    >
      {item.goneAt && (
        <Notice tone="bad">
          It has been gone since <Time of={item.goneAt} />. These are its last values.
        </Notice>
      )}
      <ItemValues item={item} type={type} />
      <DocumentPanel markdown={valueIn(item.values, "markdown")} />
      <ItemHistory item={item} type={type} />
      {types.map((other) => {
        const rows = beside.filter((one) => one.type === other.name);
        const title = other.name === "ProductVariant" ? "Variants" : `At this address: ${pluralOf(other.name)}`;
        return <Related key={other.name} title={title} rows={rows} fields={usualFieldsOf(other, rows)} />;
      })}
      <Related title="Same GTIN elsewhere" rows={item.sameGtin} fields={offer} />
      <Specifications of={valueIn(item.values, "specifications")} />
    </Screen>
  );
}

interface RelatedProps {
  title: string;
  rows: Row[];
  fields: ValueField[];
}

function Related({ title, rows, fields }: RelatedProps): ReactNode {
  if (rows.length === 0) return null;
  const columns = [NAME_COLUMN, ...fields.map(columnOf), SEEN_COLUMN];
  return (
    <Panel title={title}>
      <div className="item-table">
        <Table label={title.toLowerCase()} rows={rows} keyOf={({ id }) => id} columns={columns} />
      </div>
    </Panel>
  );
}
