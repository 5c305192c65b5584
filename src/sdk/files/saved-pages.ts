import { type Chunks, collect, peek } from "./chunks.ts";
import { type SavedPage, tooLarge, UnreadableFile } from "./saved-page.ts";

const HEAD_BYTES = 4096;
const WARC = /^\s*WARC\/\d/;
/** RFC 2557: the file starts with mail headers, among which are MIME's. */
const MHTML = /^\s*(?:[\w-]+:.*(?:[\r\n]+[ \t].*)*[\r\n]+)*?(?:mime-version:|content-type:\s*multipart\/related)/i;

/**
 * The pages in a file of HTML, MHTML or WARC, gzipped or not, told by its bytes and not by its name. It gives a failure
 * for each record that it cannot read, and ends with one if it cannot read on. A format's library loads on demand.
 */
export async function* readSavedPages(file: Chunks, maxPageBytes: number): AsyncGenerator<SavedPage | UnreadableFile> {
  try {
    const outer = await peek(file, HEAD_BYTES);
    const isGzip = outer.head[0] === 0x1f && outer.head[1] === 0x8b;
    const { head, all } = isGzip ? await peek((await import("./warc.ts")).gunzip(outer.all), HEAD_BYTES) : outer;
    const start = new TextDecoder().decode(head);

    if (WARC.test(start)) yield* (await import("./warc.ts")).readWarc(all, maxPageBytes);
    else if (MHTML.test(start)) yield await (await import("./mhtml.ts")).readMhtml(all, maxPageBytes);
    else {
      const body = await collect(all, maxPageBytes);
      yield body ? { body } : tooLarge(maxPageBytes);
    }
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    yield error;
  }
}
