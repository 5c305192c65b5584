import { type Client, createClient, WorkflowsDocument } from "../../sdk/index.ts";

export interface Connection {
  client: Client;
  url: string;
  key: string;
}

/** The running server that a command talks to. The key is taken from the environment, where no process list shows it. */
export function connect(): Connection {
  const key = process.env.SELVAGE_KEY || process.env.SELVAGE_OPERATOR_KEY;
  if (!key) throw new Error("Set SELVAGE_KEY to your key, and SELVAGE_URL if the server is not on this machine.");
  const base = URL.parse(process.env.SELVAGE_URL || `http://127.0.0.1:${process.env.PORT || 4000}`);
  if (!base || !/^https?:$/.test(base.protocol)) throw new Error("SELVAGE_URL must be an http or https URL.");
  const url = base.pathname === "/" ? new URL("graphql", base).href : base.href;
  return { client: createClient({ url, key }), url, key };
}

export async function workflowNamed({ client }: Connection, name: string): Promise<string> {
  const [workflow] = (await client.request(WorkflowsDocument, { name })).workflows.nodes;
  if (!workflow) throw new Error(`There is no workflow named "${name}".`);
  return workflow.id;
}
