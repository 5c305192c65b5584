import { customTypeOf } from "../../engine/page-types/custom/declaration.ts";
import { PAGE_TYPES } from "../../engine/page-types/index.ts";
import { type Client, createClient, type PageType, PageTypesDocument, WorkflowsDocument } from "../../sdk/index.ts";
import { choiceNamed } from "../terminal/page-type.ts";

export function serverUrl(): URL {
  const base = URL.parse(process.env.SELVAGE_URL || `http://127.0.0.1:${process.env.PORT || 4000}`);
  if (!base || !/^https?:$/.test(base.protocol)) throw new Error("SELVAGE_URL must be an http or https URL.");
  return base;
}

/** The running server that a command talks to. The key is taken from the environment, where no process list shows it. */
export function connect(): Client {
  const key = process.env.SELVAGE_KEY || process.env.SELVAGE_OPERATOR_KEY;
  if (!key) throw new Error("Set SELVAGE_KEY to your key, and SELVAGE_URL if the server is not on this machine.");
  return createClient({ url: serverUrl().href, key });
}

export async function workflowNamed(client: Client, name: string): Promise<string> {
  const [workflow] = (await client.request(WorkflowsDocument, { name })).workflows.nodes;
  if (!workflow)
    throw new Error(`There is no workflow named "${name}". Create it in the dashboard, or with createWorkflow.`);
  return workflow.id;
}

/** A built-in type, one of `others`, or the organization's own: CUSTOM_HOLIDAY_HOME, holiday-home or HolidayHome. */
export async function pageTypeNamed(client: Client, name: string, ...others: PageType[]): Promise<PageType> {
  const builtIn = choiceNamed(name, [...PAGE_TYPES, ...others]);
  if (builtIn) return builtIn;
  const names = (await client.request(PageTypesDocument)).pageTypes.map(({ pageType }) => pageType);
  const own = choiceNamed(name, names) ?? choiceNamed(customTypeOf(name), names);
  if (own) return own;
  throw new Error(`There is no page type "${name}". Give one of ${[...names, ...others].join(", ").toLowerCase()}.`);
}
