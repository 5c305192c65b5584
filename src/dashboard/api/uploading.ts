import { type SavedPage, UnreadableFile } from "../../sdk/files/saved-page.ts";
import { readSavedPages } from "../../sdk/files/saved-pages.ts";
import { type Client, InputError, type PageType } from "../../sdk/index.ts";

/** Where a file is filed that does not say where it came from. */
export const UPLOADS_DOMAIN = "uploads.example";
const MAX_PAGE_BYTES = 10 * 2 ** 20;

export interface Submitted {
  jobIds: string[];
  /** The records of an archive that gave no job, each with its reason. */
  leftOut: string[];
}

/** Safari cannot iterate over a stream. */
async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
  const reader = file.stream().getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

/** As bytes, so that the server reads the charset that the page declares. */
function base64Of({ body }: SavedPage): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([body]));
  });
}

/** Links and currencies depend on the address, so a saved page is taken at its word for it. */
function canonicalOf({ body }: SavedPage): string | undefined {
  // Even an inert document is held to the Content-Security-Policy, so it gets only these tags.
  const tags =
    new TextDecoder()
      .decode(body)
      .match(/<(?:link|meta)\b(?![^<>]*http-equiv)[^<>]*>/gi)
      ?.join("") ?? "";
  const tag = new DOMParser()
    .parseFromString(tags, "text/html")
    .querySelector('[rel=canonical][href^=http], [property="og:url"][content^=http]');
  return tag?.getAttribute("href") ?? tag?.getAttribute("content") ?? undefined;
}

/** Uploads a file's pages one by one, so that an archive of any size fits. `address` is for a page that has none. */
export async function uploadFile(client: Client, file: File, address: string, pageType: PageType): Promise<Submitted> {
  const submitted: Submitted = { jobIds: [], leftOut: [] };
  const leaveOut = (url: string | undefined, { message }: Error): unknown =>
    submitted.leftOut.push(url ? `${url}: ${message}` : message);

  for await (const page of readSavedPages(chunksOf(file), MAX_PAGE_BYTES)) {
    if (page instanceof UnreadableFile) {
      leaveOut(page.url, page);
      continue;
    }
    const url =
      page.url ?? (address || canonicalOf(page)) ?? `https://${UPLOADS_DOMAIN}/${encodeURIComponent(file.name)}`;
    try {
      const upload = { url, htmlBase64: await base64Of(page), contentType: page.contentType };
      submitted.jobIds.push(...(await client.submit([upload], { extractor: { pageType } })).map(({ id }) => id));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      leaveOut(page.url, new Error(error.errors.map(({ message }) => message).join(" ")));
    }
  }
  return submitted;
}
