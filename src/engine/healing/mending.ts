import type { Attribute, Selector } from "../attribute.ts";
import type { Page } from "../html/page.ts";
import { isShunned } from "../shunning.ts";
import type { Subject } from "../subjects.ts";
import type { Design } from "./designs.ts";
import { examine, losesNothing, meritOf, passes, type Question } from "./proof.ts";
import { readBy } from "./readings.ts";

/** Of one attribute, and of the designs that one selector shuns. The oldest make room. */
const MAX_SELECTORS = 12;
const MAX_SHUNNED = 6;

/** All that is known for mending one attribute. */
export interface Job {
  subject: Subject;
  /** With no selectors if the schema has none for the field yet. */
  inForce: Attribute;
  questions: Question[];
  good: Page[];
  designs: { failing: Design[]; good: Design[] };
  banned: string[];
  /** Selectors that read the failing pages' labels, and with `alsoGood` those of the good pages too. */
  learn(kept: Selector[], alsoGood: boolean): Selector[];
}

function shunning(selector: Selector, designs: Design[]): Selector {
  const added = designs.flatMap(({ marks, pages }) =>
    marks && !pages.every((page) => isShunned(selector, page)) ? [marks] : [],
  );
  return added.length > 0
    ? { ...selector, shuns: [...(selector.shuns ?? []), ...added].slice(-MAX_SHUNNED) }
    : selector;
}

/** Keeps an old selector off each failing design on which it has not proved itself. Its names may have moved there. */
function confined(selector: Selector, { subject, inForce, questions, designs }: Job): Selector {
  const unproven = designs.failing.filter(({ pages, isApart }) => {
    const own = questions.filter(({ page }) => pages.includes(page));
    const { right, wrong, unproven } = examine(subject, { ...inForce, selectors: [selector] }, own);
    return wrong > right / 4 || (right === 0 && (isApart || unproven > 0));
  });
  return shunning(selector, unproven);
}

/** Keeps a new selector off the good pages' designs, which the old ones read. */
function keptAway(selector: Selector, { subject, inForce, designs }: Job): Selector {
  const readsAny = (page: Page): boolean => readBy(subject, { ...inForce, selectors: [selector] }, page) !== null;
  return shunning(
    selector,
    designs.good.filter(({ pages, isApart }) => isApart || pages.some(readsAny)),
  );
}

/** The ways to mend the attribute, the cheapest first. Each is worked out only if those before it fall short. */
function* candidatesFor(job: Job, old: Selector[]): Generator<Selector[]> {
  const { subject, inForce, questions } = job;
  const sheets = new Map(old.map((one) => [one, examine(subject, { ...inForce, selectors: [one] }, questions)]));
  const sound = old.filter((one) => sheets.get(one)?.wrong === 0);
  const spares = old.filter((one) => meritOf(sheets.get(one) ?? examine(subject, inForce, [])) > 0);
  yield old;
  yield sound;
  const isNew = ({ expression, within }: Selector): boolean =>
    !spares.some((one) => one.expression === expression && one.within === within);
  const learnt = job
    .learn(spares, false)
    .filter(isNew)
    .map((one) => keptAway(one, job));
  const others = (among: Selector[]): Selector[] => among.filter((one) => !spares.includes(one));
  yield [...spares.filter((one) => sound.includes(one)), ...learnt, ...others(sound)];
  yield [...learnt, ...old];
  yield job.learn(sound, true);
}

/** The attribute that does best on the failing pages and loses nothing on the good ones. It may be the one in force. */
export function mend(job: Job): Attribute {
  const { subject, inForce, questions, good } = job;
  const allowed = inForce.selectors.filter(({ expression }) => !job.banned.includes(expression));
  const old = allowed.map((one) => confined(one, job));
  let best: { attribute: Attribute; merit: number } | undefined;
  for (const selectors of candidatesFor(job, old)) {
    const attribute = { ...inForce, selectors: selectors.slice(0, MAX_SELECTORS) };
    const sheet = examine(subject, attribute, questions);
    const isAdmissible = selectors === old || passes(sheet) || selectors.every((one) => old.includes(one));
    const isBest = isAdmissible && (!best || meritOf(sheet) > best.merit);
    if (isBest && losesNothing(subject, inForce, attribute, good)) best = { attribute, merit: meritOf(sheet) };
    if (best?.merit === sheet.asked) break;
  }
  return best?.attribute ?? inForce;
}
