import { z } from "zod";
import { checkPageUrl } from "../../services/runtime/page-input.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import type { PageRequest, PageResult } from "./page-source.ts";
import type { Call } from "./tool.ts";

/** In UTF-16 code units. About 5,000 tokens of English. */
export const PART_LENGTH = 20_000;

const CURSOR = /^(\w+):([\da-f-]{36}):(\d{1,6})$/;

/** The arguments of every tool that reads one page. */
export const pageArguments = {
  url: z
    .string()
    .superRefine((url, context) => {
      for (const { message } of checkPageUrl(url, [])) context.addIssue(message);
    })
    .describe("The page's http or https URL."),
  cursor: z
    .string()
    .optional()
    .describe(
      "For the next part of a long reply: its nextCursor. Leave it out at first, and change no other argument.",
    ),
};

/** Cuts between paragraphs, lines or words where it can. Joined, the parts are the text. */
export function partsOf(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  while (text.length - start > PART_LENGTH) {
    const most = text.slice(start, start + PART_LENGTH).replace(/[\ud800-\udbff]$/, "");
    const ends = ["\n\n", "\n", " "].map((gap) => most.lastIndexOf(gap) + gap.length);
    const part = most.slice(
      0,
      ends.find((end) => end > PART_LENGTH / 2),
    );
    parts.push(part);
    start += part.length;
  }
  return [...parts, text.slice(start)];
}

/**
 * One part of a page's reply, as two texts: what Selvage says of the page, and what `write` makes of it. They are kept
 * apart so that a page's words cannot pass for Selvage's. A cursor names a kept result, so nothing is fetched twice.
 */
export async function pagedReply(
  { tool, pages, cancelled }: Call,
  { cursor, ...request }: PageRequest & { cursor?: string | undefined },
  write: (result: PageResult) => string,
): Promise<string[]> {
  const url = new URL(request.url).href;
  const [, ofTool, id = "", number = "1"] = CURSOR.exec(cursor ?? "") ?? [];
  const foreign = new InputFailure("INVALID_INPUT", `The cursor is not one that ${tool} gave for this URL.`);
  if (cursor && ofTool !== tool) throw foreign;

  const result = cursor ? await pages.find(id, request) : await pages.extract({ ...request, url }, cancelled);
  if (!result) throw new InputFailure("CURSOR_EXPIRED", "That reply is no longer kept. Call again with no cursor.");
  const parts = partsOf(write(result));
  const part = Number(number);
  const text = parts[part - 1];
  if (text === undefined || result.url !== url) throw foreign;

  const { finalUrl, pageType, pageTypeConfidence, warnings } = result;
  const nextCursor = part < parts.length ? `${tool}:${result.id}:${part + 1}` : null;
  const about = { url: finalUrl, pageType, pageTypeConfidence, warnings, part, parts: parts.length, nextCursor };
  return [JSON.stringify(about), text];
}
