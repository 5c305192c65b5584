import { decodePage, encodingOf } from "../../page/html/page.ts";

const START_BYTES = 2048;

/** How files begin, with one character for each byte. */
const SIGNATURES: [pattern: RegExp, format: string][] = [
  [/^\s*%PDF-/, "a PDF document"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:avif|heic))/s, "an image"],
  [/^(?:ID3\p{Cc}|OggS\p{Cc}|RIFF.{4}(?:WAVE|AVI )|\p{Cc}{3}.ftyp)/su, "audio or video"],
  [/^PK\p{Cc}{2}/u, "a ZIP archive or an office document"],
  [/^\p{Cc}\x8b/u, "gzip-compressed data"],
];

/** By the name of the root element. */
const XML_FORMATS = new Map([
  ["rss", "an RSS feed"],
  ["rdf:rdf", "an RSS feed"],
  ["feed", "an Atom feed"],
  ["urlset", "a sitemap"],
  ["sitemapindex", "a sitemap"],
]);

const RETIRED_CHARSET =
  "The page declares a charset that browsers no longer read (ISO-2022-KR, ISO-2022-CN or HZ-GB-2312). " +
  "Convert it to UTF-8, declare that, and submit the HTML.";

const FIRST_TAG = /<([a-z][\w:.-]{0,60})[\s/>]/i;
const HTML_TAG = /<(?:!doctype html|html|head|body|div|p|h[1-6]|span|table|ul|article|section|main)[\s>]/i;

/** A message that names what `body` is, unless it is HTML. Its bytes decide, as servers often declare the wrong type. */
export function notHtml(body: Uint8Array, contentType?: string): string | undefined {
  const signed = signedFormatOf(body);
  if (!signed && encodingOf(body, contentType) === "replacement") return RETIRED_CHARSET;
  const format = signed ?? textFormatOf(body, contentType);
  return format && `The page is ${format}, not HTML.`;
}

/** Whether `body` is neither text nor HTML, but a picture, JSON, a feed or the like. */
export function isOtherThanText(body: Uint8Array, contentType?: string): boolean {
  const format = signedFormatOf(body) ?? textFormatOf(body, contentType);
  return format !== undefined && format !== "plain text";
}

function signedFormatOf(body: Uint8Array): string | undefined {
  const bytes = Buffer.from(body.subarray(0, START_BYTES)).toString("latin1");
  return SIGNATURES.find(([pattern]) => pattern.test(bytes))?.[1];
}

function textFormatOf(body: Uint8Array, contentType: string | undefined): string | undefined {
  const start = decodePage(body.subarray(0, START_BYTES), contentType).trimStart();
  if (/^\s*text\/(?:x-)?markdown/i.test(contentType ?? "") && start !== "" && !isBinary(start)) return "plain text";
  if (start.startsWith("<") && HTML_TAG.test(start) && !XML_FORMATS.has(rootOf(start))) return undefined;
  if (isBinary(start)) return "binary data";

  const text = decodePage(body, contentType).trim();
  if (text === "") return "empty";
  if (isJson(text)) return "JSON";
  const root = rootOf(text);
  if (root === "") return /html/i.test(contentType ?? "") ? undefined : "plain text";
  if (XML_FORMATS.has(root)) return XML_FORMATS.get(root);
  if (HTML_TAG.test(text)) return undefined;
  if (root === "svg") return "an image";
  return text.startsWith("<?xml") ? "XML" : undefined;
}

function rootOf(text: string): string {
  return FIRST_TAG.exec(text)?.[1]?.toLowerCase() ?? "";
}

/** One random byte in ten is a control character; text has a stray one at most. */
function isBinary(text: string): boolean {
  const controls = [...text].filter((character) => character < " " && !"\t\n\f\r\x1b".includes(character));
  return controls.length > text.length / 25;
}

function isJson(text: string): boolean {
  if (!/^[[{]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
