import type { UrlList } from "./url-list.ts";

/** Runs a mutation that takes `pages`, and says how many it added. */
export type SendUrls = (
  pages: { url: string; reference?: string }[],
) => Promise<{ count: number; errors: { path: string[]; message: string }[] }>;

type Refuse = (line: number, message: string) => void;

const BATCH = 1000;

/** Sends a list of any length in batches, and returns the sum of their counts. `refuse` hears of each line left out. */
export async function sendUrlList({ pages }: UrlList, send: SendUrls, refuse: Refuse): Promise<number> {
  let count = 0;
  for (let at = 0; at < pages.length; at += BATCH) count += await sendBatch(pages.slice(at, at + BATCH), send, refuse);
  return count;
}

/** The server takes a batch whole or not at all, so one that it refuses is sent again without the lines that it named. */
async function sendBatch(lines: UrlList["pages"], send: SendUrls, refuse: Refuse): Promise<number> {
  if (lines.length === 0) return 0;
  const { count, errors } = await send(lines.map(({ url, reference }) => ({ url, reference })));
  if (errors.length === 0) return count;
  const left = new Set(lines);
  for (const { path, message } of errors) {
    const page = lines[Number(path[1])];
    if (!page) throw new Error(`${message} The URLs from line ${lines[0]?.line} on were not sent.`);
    refuse(page.line, message);
    left.delete(page);
  }
  return sendBatch([...left], send, refuse);
}
