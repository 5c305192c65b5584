import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readJsonLines } from "./json-lines.ts";

export interface CorpusPage {
  id: string;
  url: string;
  body: Buffer;
  contentType?: string;
}

/** The pages of one set of the corpus: a folder with `cases.jsonl` and the gzipped pages that it names. */
export function readPages(folder: string): CorpusPage[] {
  const cases = readJsonLines<{ id: string; url: string; file: string; charset?: string }>(join(folder, "cases.jsonl"));
  return cases.map(({ id, url, file, charset }) => ({
    id,
    url,
    body: gunzipSync(readFileSync(join(folder, file))),
    contentType: charset && `text/html; charset=${charset}`,
  }));
}
