import { type Client, CreateSavedExportDocument, type ExportFileFormat, type ItemExport } from "../../sdk/index.ts";
import { serverUrl, workflowNamed } from "../remote/connection.ts";

export interface ItemOptions {
  format: NonNullable<ItemExport["format"]>;
  /** True for products. */
  items?: string | true;
  where?: string;
  orderBy?: string;
  descending?: boolean;
  columns?: string;
  history?: boolean;
  link?: string;
  domain?: string;
  workflow?: string;
  since?: string;
  until?: string;
}

function whereFrom(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`--where must be JSON, such as '{"price": {"lt": 20}}'.`);
  }
}

export async function itemExportOf(client: Client, options: ItemOptions): Promise<ItemExport> {
  const { format, items, where, orderBy, descending, columns, history, domain, workflow, since, until } = options;
  if (descending && !orderBy) throw new Error("--descending needs --order-by.");
  const and = [
    ...(where === undefined ? [] : [whereFrom(where)]),
    ...(domain === undefined ? [] : [{ domain: { eq: domain } }]),
    ...(workflow === undefined ? [] : [{ workflowId: { eq: await workflowNamed(client, workflow) } }]),
    ...(since === undefined || history ? [] : [{ changedSince: since }]),
  ];
  return {
    type: items === true ? undefined : items,
    format,
    where: and.length > 1 ? { and } : and[0],
    orderBy: orderBy === undefined ? undefined : { field: orderBy, direction: descending ? "DESC" : "ASC" },
    columns: columns?.split(",").map((name) => name.trim()),
    history,
    since: history ? since : undefined,
    until,
  };
}

export async function saveExport(
  client: Client,
  name: string,
  { since, until, format, ...rest }: ItemExport,
): Promise<string> {
  if (since || until) throw new Error("A link to a history has all of it, so leave out --since and --until.");
  const input = { name, ...rest, format: format?.toUpperCase() as ExportFileFormat };
  const { path, errors } = (await client.request(CreateSavedExportDocument, { input })).createSavedExport;
  if (!path) throw new Error(errors.map(({ message }) => message).join("\n"));
  return new URL(`.${path}`, serverUrl()).href;
}
