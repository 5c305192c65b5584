export interface SavedPage {
  /** The address that an archive has for the page. */
  url?: string | undefined;
  body: Uint8Array<ArrayBuffer>;
  contentType?: string | undefined;
  /** One page of an archive of many, which only its URL tells from the others. */
  isRecord?: boolean;
}

/** A file, or one record of it, that gives no page. The message is for the user. */
export class UnreadableFile extends Error {
  readonly code: "UNREADABLE" | "TOO_LARGE" | "NOT_HTML" | "HTTP_ERROR";
  /** Of the record, if the rest of the archive is sound. */
  readonly url: string | undefined;

  constructor(code: UnreadableFile["code"], message: string, url?: string) {
    super(message);
    this.code = code;
    this.url = url;
  }
}

export function tooLarge(maxBytes: number, url?: string): UnreadableFile {
  return new UnreadableFile("TOO_LARGE", `This is over the limit of ${maxBytes / 2 ** 20} MB.`, url);
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
