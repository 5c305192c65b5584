import type { Subject } from "../../extract/subjects.ts";
import type { Page } from "../../page/html/page.ts";
import { type Attribute, isSameSelector, type Selector } from "../../schema/attribute.ts";
import { byLayout, type Layout, layoutsOf } from "../../schema/layouts.ts";
import { avoiding, isShunned } from "../../schema/shunning.ts";
import { isApart, shunning } from "./designs.ts";
import type { Way } from "./lessons.ts";
import { examine, losesNothing, meritOf, passes, type Question } from "./proof.ts";
import { isExpected, readBy } from "./readings.ts";

/** Of one attribute, for all the designs that its site has had. The oldest make room. */
export const MAX_SELECTORS = 12;
/** On fewer pages, a generated name may be one page's own. */
const LEAST_FOR_ANY_NAME = 3;

/** All that is known for mending one attribute. */
export interface Job {
  subject: Subject;
  /** It drifts itself, and is not examined only for the sake of its table or of a new layout. */
  isSuspect: boolean;
  /** With no selectors if the schema has none for the field yet. */
  inForce: Attribute;
  questions: Question[];
  good: Page[];
  /** The failing pages of a layout that the schema was never verified on. */
  strangers: Page[];
  /** The schema's layouts that no failing or good page has. */
  unseen: Layout[];
  banned: string[];
  /** Selectors that read the failing pages' labels. */
  learn(kept: Selector[], way: Way): Selector[];
}

/** Keeps an old selector off each failing layout on which it has not proved itself. Its names may have moved there. */
function confined(selector: Selector, { subject, isSuspect, inForce, questions, good, strangers }: Job): Selector {
  const failing = questions.map(({ page }) => page);
  const proven = byLayout(failing).map((pages) => {
    const own = questions.filter(({ page }) => pages.includes(page));
    const { right, wrong, unproven } = examine(subject, { ...inForce, selectors: [selector] }, own);
    const isNew = pages.some((page) => strangers.includes(page));
    return { pages, right, isBarred: wrong > right / 4 || (right === 0 && (isNew || (isSuspect && unproven > 0))) };
  });
  const barred = proven.flatMap(({ pages, isBarred }) => (isBarred ? pages : []));
  const home = proven.flatMap(({ pages, isBarred, right }) => (!isBarred && right > 0 ? pages : []));
  const shunned = shunning(selector, barred, [...good, ...home]);
  // With no page to tell a new layout from, it has no marks. It is about to be known, so the selector would be trusted.
  const open = barred.filter((page) => strangers.includes(page) && !isShunned(shunned, page) && isApart(page, home));
  return avoiding(shunned, layoutsOf(open));
}

/** Keeps a new selector off the good pages' designs, which the old ones read, and off those of which no page is at hand. */
function keptAway(selector: Selector, { subject, inForce, questions, good, unseen }: Job): Selector {
  const failing = questions.map(({ page }) => page);
  const strays = (page: Page): boolean => {
    const read = readBy(subject, { ...inForce, selectors: [selector] }, page);
    return read !== null && !isExpected(subject, readBy(subject, inForce, page), read);
  };
  const barred = byLayout(good).filter((pages) => pages.every((page) => isApart(page, failing)) || pages.some(strays));
  return avoiding(shunning(selector, barred.flat(), failing), unseen);
}

/** The ways to mend the attribute, the cheapest first. Each is worked out only if those before it fall short. */
function* candidatesFor(job: Job, old: Selector[]): Generator<Selector[]> {
  const { subject, inForce, questions } = job;
  yield old;
  const tried = old.map((selector) => ({
    selector,
    ...examine(subject, { ...inForce, selectors: [selector] }, questions),
  }));
  const sound = tried.flatMap(({ selector, wrong }) => (wrong === 0 ? selector : []));
  const spares = tried.flatMap((one) => (meritOf(one) > 0 ? one.selector : []));
  yield sound;
  const isNew = (selector: Selector): boolean => !spares.some((one) => isSameSelector(one, selector));
  const learnNew = (way: Way): Selector[] =>
    job
      .learn(spares, way)
      .filter(isNew)
      .map((one) => keptAway(one, job));
  const learnt = learnNew("firmly");
  const others = (among: Selector[]): Selector[] => among.filter((one) => !spares.includes(one));
  yield [...spares.filter((one) => sound.includes(one)), ...learnt, ...others(sound)];
  yield [...learnt, ...old];
  yield job.learn(sound, "forBoth").map((one) => (sound.includes(one) ? one : avoiding(one, job.unseen)));
  // A field that the schema used to read is not given up because its element now has only a generated name.
  const isLost = inForce.origin === "DISCOVERED" && old.length > 0 && !subject.isColumn;
  if (isLost && questions.length >= LEAST_FOR_ANY_NAME) yield [...sound, ...learnNew("byAnyName")];
}

/** The attribute that does best on the failing pages and loses nothing on the good ones. It may be the one in force. */
export function mend(job: Job): Attribute {
  const { subject, inForce, questions, good } = job;
  const allowed = inForce.selectors.filter(({ expression }) => !job.banned.includes(expression));
  const old = allowed.map((one) => confined(one, job));
  let best: { attribute: Attribute; merit: number } | undefined;
  for (const selectors of candidatesFor(job, old)) {
    // A taught field stays in the results, if only as null.
    if (selectors.length === 0 && inForce.origin === "TAUGHT") continue;
    const attribute = { ...inForce, selectors: selectors.slice(0, MAX_SELECTORS) };
    const sheet = examine(subject, attribute, questions);
    const isAdmissible = passes(sheet) || selectors.every((one) => old.includes(one));
    const isBest = isAdmissible && (!best || meritOf(sheet) > best.merit);
    if (isBest && losesNothing(subject, inForce, attribute, good)) best = { attribute, merit: meritOf(sheet) };
    if (best?.merit === sheet.asked) break;
  }
  return best?.attribute ?? inForce;
}
