// Messages for people to read, as plain text.

import type { Alert } from "../../db/alert-tables.ts";
import type { FieldChange } from "../../db/item-tables.ts";
import type { Health } from "../../db/vocabulary.ts";
import type { Message, Totals } from "../../db/workflow-tables.ts";
import type { Json } from "../../engine/extract/extraction.ts";
import { domainOf } from "../runtime/domain-name.ts";
import type { Digest } from "./alerts/digests.ts";

export interface Readable {
  subject: string;
  entries: { lines: string[]; link?: string }[];
  /** How many entries there would be if none were left out. */
  total: number;
}

/** In characters. */
const MAX_TEXT = 120;
const MAX_LINK = 500;
const MAX_CHANGES = 6;
const ZERO_WIDTH_SPACE = "\u200b";
/** The places at which a chat or mail program sees a mention, an address or a Markdown link. */
const JOINTS = /(?<=@)|(?<=:)(?=\S\S)|(?<=[\p{L}\d]\.)(?=\p{L})|(?<=\d\.\d+\.)(?=\d)|(?<=\])(?=[([])|(?<=<)/gu;

/** A page's text on one line, with nothing left in it that a program would turn into a mention or a link. */
function inert(text: string): string {
  const characters = [
    ...text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(/\p{Bidi_Control}/gu, "")
      .trim(),
  ];
  const cut = characters.length > MAX_TEXT ? [...characters.slice(0, MAX_TEXT), "…"] : characters;
  return cut.join("").replace(JOINTS, ZERO_WIDTH_SPACE);
}

function linkTo(address: string): string {
  const url = new URL(address);
  const escaped = url.href
    .slice(url.origin.length)
    .replace(/[@|()[\]*`~\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return url.origin + (escaped.length > MAX_LINK ? "/" : escaped);
}

function valueText(value: Json, currency: string | null): string {
  if (value === null) return "none";
  if (typeof value !== "number") return inert(typeof value === "string" ? value : JSON.stringify(value));
  const digits = { minimumFractionDigits: currency && !Number.isInteger(value) ? 2 : 0, maximumFractionDigits: 8 };
  return [value.toLocaleString("en", digits), currency ?? []].flat().join(" ");
}

function changeText({ field, old, new: now, newCurrency }: FieldChange): string {
  const share = typeof old === "number" && typeof now === "number" && old > 0 ? now / old - 1 : undefined;
  const percent = share?.toLocaleString("en", { style: "percent", maximumFractionDigits: 1, signDisplay: "always" });
  return `${inert(field)}: ${valueText(old, newCurrency)} → ${valueText(now, newCurrency)}${percent ? ` (${percent})` : ""}`;
}

const KINDS = { NEW: "New: ", GONE: "Gone: ", BACK: "Back: ", CHANGED: "" };

function entryOf({ kind, name, code, domain, url, seenOn, changes }: Alert): Readable["entries"][number] {
  const more = changes.length - MAX_CHANGES;
  return {
    lines: [
      `${KINDS[kind]}${inert(name ?? code ?? domain)}`,
      ...changes.slice(0, MAX_CHANGES).map(changeText),
      ...(more > 0 ? [`and ${more} more fields`] : []),
    ],
    // A list decides where its rows link to, so only a link within its own site is passed on.
    link: linkTo(domainOf(url) === domainOf(seenOn) ? url : seenOn),
  };
}

function sole(lines: [string, ...string[]], link?: string): Readable {
  return { subject: lines[0], entries: [{ lines, link }], total: 1 };
}

export function readableOf({ type, data }: Pick<Message, "type" | "data">): Readable {
  if (type === "items.changed") {
    const { total, alerts } = data as unknown as Digest;
    const entries = alerts.map(entryOf);
    const subject = total === 1 ? entries[0]?.lines.slice(0, 2).join(", ") : undefined;
    return { subject: subject ?? `${total.toLocaleString("en")} items changed`, entries, total };
  }
  if (type === "job.failed") {
    const { url, failure } = data as { url: string; failure: { code: string; message: string } };
    return sole([`A job failed: ${failure.code}`, inert(failure.message)], linkTo(url));
  }
  if (type === "run.finished") {
    const totals = Object.entries(data.totals as unknown as Totals).filter(([, count]) => count > 0);
    return sole(["A run finished", totals.map(([name, count]) => `${name}: ${count}`).join(", ")]);
  }
  if (type === "health.changed") {
    const { domain, pageType, current } = data as unknown as { domain: string; pageType: string; current: Health };
    const drifting = current.driftingFields.map((field) => `${inert(field)} is drifting`);
    return sole([`${inert(domain)} (${pageType}) is ${current.state}`, ...drifting.slice(0, MAX_CHANGES)]);
  }
  return sole(["This is a test from Selvage. Its messages will arrive here."]);
}

/** As many whole entries as fit, and how many are left out. */
export function textOf(
  { subject, entries, total }: Readable,
  style: { limit: number; text(line: string): string; link(url: string): string },
): string {
  const rest = (shown: number): string[] =>
    shown < total ? [`… and ${(total - shown).toLocaleString("en")} more`] : [];
  const heading = total > 1 ? [subject] : [];
  const shown: string[] = [];
  let room = style.limit - [...heading, ...rest(0)].join("\n\n").length - 2;
  for (const { lines, link } of entries) {
    const address = link ? `\n${style.link(link)}` : "";
    // The first entry is shown even if it has to be cut.
    const words = lines.map(style.text).join("\n");
    const entry = (shown.length === 0 ? words.slice(0, room - address.length - 2) : words) + address;
    room -= entry.length + 2;
    if (room < 0) break;
    shown.push(entry);
  }
  return [...heading, ...shown, ...rest(shown.length)].join("\n\n");
}
