import { endsName } from "./names.ts";

const SLASH = 0x2f;
const EXCLAMATION_MARK = 0x21;

/** Whether a tag's name stands at an offset, in any case. */
function hasNameAt(source: string, name: string, start: number): boolean {
  for (let at = 0; at < name.length; at++) {
    const code = source.charCodeAt(start + at);
    if ((code | 0x20) !== name.charCodeAt(at)) return false;
  }
  return endsName(source.charCodeAt(start + name.length));
}

/**
 * The offset of the end tag of an element whose content is text, such as `script`, or of the source's end. Between `<!--`
 * and `-->`, a script that writes `<script>` may also write `</script>` (HTML Standard §13.2.5.18-31).
 */
export function rawTextEnd(source: string, name: string, start: number): number {
  if (name === "plaintext") return source.length;
  let state: "plain" | "escaped" | "double-escaped" = "plain";
  let previous = start;
  for (let at = source.indexOf("<", start); at >= 0; previous = at, at = source.indexOf("<", at + 1)) {
    if (state !== "plain" && source.slice(previous, at).includes("-->")) state = "plain";
    const next = source.charCodeAt(at + 1);
    if (next === SLASH && hasNameAt(source, name, at + "</".length)) {
      if (state !== "double-escaped") return at;
      state = "escaped";
    } else if (state === "escaped") {
      if (hasNameAt(source, name, at + "<".length)) state = "double-escaped";
    } else if (state === "plain" && next === EXCLAMATION_MARK && name === "script" && source.startsWith("<!--", at)) {
      state = "escaped";
    }
  }
  return source.length;
}
