const SCRIPT_MARK = /<!--|-->|<\/?script[\t\n\f />]/gi;
const END_TAGS = new Map<string, RegExp>();

/** The offset of the end tag of an element whose content is text, such as `script`, or of the source's end. */
export function rawTextEnd(source: string, name: string, start: number): number {
  if (name === "plaintext") return source.length;
  const endTag = END_TAGS.get(name) ?? new RegExp(`</${name}[\\t\\n\\f />]`, "gi");
  END_TAGS.set(name, endTag);
  endTag.lastIndex = start;
  const end = endTag.exec(source)?.index ?? source.length;
  return name === "script" && source.slice(start, end).includes("<!--") ? escapedScriptEnd(source, start) : end;
}

/** §13.2.5.18-31: between `<!--` and `-->`, a script that writes `<script>` may also write `</script>`. */
function escapedScriptEnd(source: string, start: number): number {
  let state: "plain" | "escaped" | "double-escaped" = "plain";
  SCRIPT_MARK.lastIndex = start;
  for (let match = SCRIPT_MARK.exec(source); match; match = SCRIPT_MARK.exec(source)) {
    const [mark] = match;
    if (mark === "<!--") {
      if (state === "plain") state = "escaped";
      // Its dashes may also be those of `-->`.
      SCRIPT_MARK.lastIndex -= 2;
    } else if (mark === "-->") {
      state = "plain";
    } else if (mark.startsWith("</")) {
      if (state !== "double-escaped") return match.index;
      state = "escaped";
    } else if (state === "escaped") {
      state = "double-escaped";
    }
  }
  return source.length;
}
