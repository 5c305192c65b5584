import { type Client, createClient, WorkflowsDocument } from "../../sdk/index.ts";

/** The running server that a command talks to. The key is taken from the environment, where no process list shows it. */
export function connect(): Client {
  const key = process.env.SELVAGE_KEY || process.env.SELVAGE_OPERATOR_KEY;
  if (!key) throw new Error("Set SELVAGE_KEY to your key, and SELVAGE_URL if the server is not on this machine.");
  const base = URL.parse(process.env.SELVAGE_URL || `http://127.0.0.1:${process.env.PORT || 4000}`);
  if (!base || !/^https?:$/.test(base.protocol)) throw new Error("SELVAGE_URL must be an http or https URL.");
  return createClient({ url: base.href, key });
}

export async function workflowNamed(client: Client, name: string): Promise<string> {
  const [workflow] = (await client.request(WorkflowsDocument, { name })).workflows.nodes;
  if (!workflow)
    throw new Error(`There is no workflow named "${name}". Create it in the dashboard, or with createWorkflow.`);
  return workflow.id;
}
