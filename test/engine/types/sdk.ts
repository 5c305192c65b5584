// Checked by `npm run typecheck`, and never run.
import type { Client, TypeDefinition } from "../../../src/sdk/index.ts";

declare const client: Client;
declare const unknownType: TypeDefinition;
const url = "https://forum.example/";

const Thread = {
  name: "Thread",
  fields: [
    { name: "view_count", kind: "INTEGER" },
    { name: "state", kind: "CHOICE", choices: ["open", "closed"] },
    { name: "tags", kind: "TEXT", list: true },
    { name: "posts", kind: "RECORDS", fields: [{ name: "is_answer", kind: "BOOLEAN" }] },
  ],
} as const;
await client.definePageType(Thread);

const thread = await client.extract({ url, pageType: Thread });
thread satisfies {
  __typename: "CustomThread";
  viewCount: number | null;
  state: "open" | "closed" | null;
  tags: string[];
  posts: { isAnswer: boolean | null }[];
};
// @ts-expect-error: it may be null.
thread.viewCount satisfies number;
// @ts-expect-error: a thread has no such field.
thread.price;

const kettle = await client.extract({
  url,
  workflowId: "id",
  pageType: { name: "Kettle", base: "PRODUCT", fields: [{ name: "deposit", kind: "MONEY" }] },
});
kettle satisfies { __typename: "CustomKettle"; reviewCount: number | null; deposit: string | null };

const match = await client.extract({ url, pageType: { name: "Match", fields: [{ name: "result", kind: "TEXT" }] } });
match.result.data.result satisfies string | null;
// @ts-expect-error: it is the job's result, and not the field.
match.result satisfies string | null;

// What is known only at run time may have any field.
(await client.extract({ url, pageType: "CUSTOM_THREAD" })).anything satisfies unknown;
(await client.extract({ url, pageType: unknownType })).anything satisfies unknown;
(await client.extract({ url })).price satisfies string | null;
// @ts-expect-error: a workflow may read any type.
(await client.extract({ url, workflowId: "id" })).price;
// @ts-expect-error: a workflow has its own.
await client.extract({ url, workflowId: "id", minConfidence: 0.9 });
