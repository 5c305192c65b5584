import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import type { PageAction } from "../engine/page/page-action.ts";

/** How long an element may take to appear, and a click or a scroll to add something. */
const PATIENCE_MS = 2000;
const POLL_MS = 100;

export interface OpenPage {
  page: Page;
  /** Waits until the page has fallen quiet. */
  settle(): Promise<void>;
  /** Whether the page's limits leave room for another round of a repeated action. */
  hasRoom(): boolean;
}

/** "failed" comes with the reason. "cut short" says that a repeated action was still adding to the page. */
export type ActionOutcome = { outcome: "done" | "cut short" } | { outcome: "failed"; message: string };

const DONE: ActionOutcome = { outcome: "done" };

/** A list that reuses its elements changes only its text. */
function stateOf(page: Page): Promise<unknown> {
  return page
    .evaluate("[document.getElementsByTagName('*').length, document.body?.textContent.length].join()")
    .catch(() => undefined);
}

async function changesFrom(before: unknown, { page, settle }: OpenPage): Promise<boolean> {
  await settle();
  for (const until = performance.now() + PATIENCE_MS; performance.now() < until; await sleep(POLL_MS))
    if ((await stateOf(page)) !== before) return true;
  return false;
}

/** Takes a step, which says whether it could be taken, until it changes nothing. */
async function repeat(opened: OpenPage, step: () => Promise<boolean>): Promise<ActionOutcome> {
  while (opened.hasRoom()) {
    const before = await stateOf(opened.page);
    if (!(await step()) || !(await changesFrom(before, opened))) return DONE;
  }
  return { outcome: "cut short" };
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}

/** The click goes to the element itself, so that a banner over it does not take it. */
async function click(target: Locator): Promise<boolean> {
  const timeout = PATIENCE_MS;
  if (!(await succeeds(target.waitFor({ timeout }))) || !(await target.isEnabled({ timeout }).catch(() => false)))
    return false;
  return succeeds(target.dispatchEvent("click", {}, { timeout }));
}

/** Up first, as a page that stays at its end would see no scroll. */
function scrollToEnd(page: Page): Promise<boolean> {
  const script = `(async () => {
    scrollBy({ top: -innerHeight, behavior: "instant" });
    await new Promise((done) => setTimeout(done, 50));
    scrollTo({ top: document.documentElement.scrollHeight, behavior: "instant" });
  })()`;
  return succeeds(page.evaluate(script));
}

async function act(
  opened: OpenPage,
  { kind, selector, text, milliseconds, optional }: PageAction,
): Promise<ActionOutcome> {
  const { page } = opened;
  const target = page.locator(`css=${selector}`).filter({ visible: true }).first();
  if (kind === "SCROLL_TO_END") return repeat(opened, () => scrollToEnd(page));
  if (kind === "CLICK_UNTIL_DONE") return repeat(opened, () => click(target));
  const attempts = {
    CLICK: () => click(target),
    FILL: () => succeeds(target.fill(text ?? "", { timeout: PATIENCE_MS })),
    WAIT: () =>
      succeeds(selector ? target.waitFor({ timeout: milliseconds ?? 5 * PATIENCE_MS }) : sleep(milliseconds ?? 0)),
  };
  const isDone = await attempts[kind]();
  await opened.settle();
  const message = `(${kind}) found nothing at ${JSON.stringify(selector)}`;
  return isDone || optional ? DONE : { outcome: "failed", message };
}

/** In their order, up to the first that fails. */
export async function takeActions(opened: OpenPage, actions: readonly PageAction[]): Promise<ActionOutcome> {
  let acted = DONE;
  for (const [at, action] of actions.entries()) {
    const one = await act(opened, action);
    if (one.outcome === "failed") return { ...one, message: `Action ${at + 1} ${one.message}.` };
    if (one.outcome === "cut short") acted = one;
  }
  return acted;
}
