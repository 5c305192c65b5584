// A line may state several things, as "Vintage; 1st edition (June 23, 2009)" does.

const SEPARATOR = /\s*[;|·•]\s*|\s[-–—&+]\s|\s*[([]/g;
/** The others are also found within a name, so they part only words from figures. */
const FIRM_SEPARATOR = /[;|·•]/;
/** Many names open alike, as with "University of". */
const LEAST_FRAME_WORDS = 3;
const EDGE_OF_WORD = /(?<=[\s-])|(?=[\s-])/;

/** Takes the wanted words from a page's line, if it has them. */
export type Cutter = (line: string) => string | undefined;

function withoutLoneBracket(part: string): string {
  return (/[([]/.test(part) ? part : part.replace(/[)\]]$/, "")).trim();
}

function partsOf(text: string): string[] {
  const pieces = text.split(SEPARATOR);
  const separators = text.match(SEPARATOR) ?? [];
  const parts = pieces.slice(0, 1);
  for (const [at, separator] of separators.entries()) {
    const [before = "", after = ""] = pieces.slice(at);
    if (FIRM_SEPARATOR.test(separator) || /\d/.test(before) !== /\d/.test(after)) parts.push(after);
    else parts.push(parts.pop() + separator + after);
  }
  return parts.map(withoutLoneBracket).filter(Boolean);
}

/** The part that stands where the word does in `text`. A part in the middle has no such place where their number varies. */
export function partLike(text: string, word: string): Cutter | undefined {
  const parts = partsOf(text);
  const at = parts.findIndex((part) => part.includes(word));
  if (at < 0 || parts.length < 2) return undefined;
  return (line) => {
    const own = partsOf(line);
    if (at === parts.length - 1) return own.slice(1).at(-1);
    return own.length === parts.length || (at === 0 && own.length > 1) ? own[at] : undefined;
  };
}

/** The words without figures that two texts open with. */
function commonStart(ours: string[], theirs: string[]): string[] {
  const end = ours.findIndex((word, at) => word !== theirs[at] || /\d/.test(word));
  return ours.slice(0, Math.max(0, end));
}

/** What stands within the site's own words, as in "Visit the Tefal store". Another page's line shows which those are. */
export function withinFrame(text: string, other: string): Cutter | undefined {
  const [ours, theirs] = [text.split(EDGE_OF_WORD), other.split(EDGE_OF_WORD)];
  const lead = commonStart(ours, theirs).join("");
  const trail = commonStart(ours.toReversed(), theirs.toReversed()).reverse().join("");
  const countIn = (words: string): number => words.match(/\p{L}+/gu)?.length ?? 0;
  if (countIn(lead) < 2 || countIn(lead) + countIn(trail) < LEAST_FRAME_WORDS) return undefined;
  return (line) =>
    (line.startsWith(lead) && line.endsWith(trail) && line.slice(lead.length, line.length - trail.length)) || undefined;
}
