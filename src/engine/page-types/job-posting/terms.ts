import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { localeOf } from "../../page/locale.ts";
import { linesOf } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import type { Siblings } from "../../page/visible/siblings.ts";
import { nearestBoxes } from "../../page/visible/surroundings.ts";
import type { Signals } from "../../scoring/ranking.ts";
import { findPrices } from "../../values/price.ts";
import { parseSalary } from "../../values/salary.ts";
import { captioned } from "../common/captions.ts";
import { answerTo, type Fact, nearness, rawsOf } from "../facts/facts.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { MAX_PHRASE, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { jobLocationOf } from "./location.ts";
import { JOB_TYPE, SALARY } from "./priors.ts";
import { jobTitleOf } from "./title.ts";
import * as WORDS from "./words.ts";

const VAGUE_PAY =
  /^(?:competitive|negotiable|market|doe|depend|commensurate|nach vereinbarung|selon|à négocier|a convenir|a combinar)/i;
const MAX_SENTENCES = 10;

/** The sentences of the running text that speak of pay. */
function sentencesOnPay(page: Page): Phrase[] {
  return linesOf(page)
    .filter(({ text }) => text.length > MAX_PHRASE && WORDS.PAY_WORD.test(text))
    .slice(0, MAX_SENTENCES)
    .flatMap((line) =>
      line.text
        .split(/(?<=[.!?]) (?=\p{Lu})/u, MAX_SENTENCES)
        .filter((text) => text.length <= MAX_PHRASE && WORDS.PAY_WORD.test(text))
        .map((text): Phrase => ({ text, node: holderOf(line.runs), line, extent: "piece" })),
    );
}

function paySignals({ text, phrases }: Fact, page: Page): Signals<typeof SALARY> {
  const salary = parseSalary(text, localeOf(page));
  const money = salary !== undefined && findPrices(text, localeOf(page)).some(({ marked }) => marked);
  return {
    money,
    rate: money && (salary.period !== undefined || salary.min !== salary.max),
    worded: money && WORDS.PAY_WORD.test(text),
    vague: salary === undefined,
    // A piece of a line can leave out the word that says what the sum is.
    otherSum:
      WORDS.OTHER_SUM.test(text) ||
      phrases.every(
        ({ line }) =>
          line && line.text.length <= MAX_PHRASE && line.text.endsWith(text) && WORDS.OTHER_SUM.test(line.text),
      ),
  };
}

export function shownSalary(page: Page, siblings: Siblings): Raw[] {
  const hasFigure = (text: string): boolean => /[1-9]/.test(text) && parseSalary(text, localeOf(page)) !== undefined;
  const isWithCaption = (text: string): boolean => WORDS.SALARY_CAPTION.test(text.split(/ ?[:：]/, 1)[0] ?? "");
  const question = {
    weights: SALARY,
    caption: WORDS.SALARY_CAPTION,
    names: /salary|compensation|wage|(?:^|[\s_-])pay(?:$|[\s_-])/i,
    near: jobTitleOf(page, siblings),
    more: sentencesOnPay(page),
    admits: (text: string): boolean => VAGUE_PAY.test(text) || (hasFigure(text) && !isWithCaption(text)),
  };
  return rawsOf(answerTo({ ...question, signalsOf: (fact) => paySignals(fact, page) }, page, siblings));
}

export function shownJobType(page: Page, siblings: Siblings): Raw[] {
  const type = answerTo(
    {
      weights: JOB_TYPE,
      caption: WORDS.TYPE_CAPTION,
      names: /(?:job|employment|contract|work)[\W_]?type|commitment/i,
      near: jobTitleOf(page, siblings),
      admits: (text) => text.length <= 60 && !/[:：]/.test(text) && WORDS.EMPLOYMENT.test(text),
      signalsOf: ({ text }) => ({ employment: WORDS.ONLY_EMPLOYMENT.test(text) }),
    },
    page,
    siblings,
  );
  return rawsOf(type);
}

/** Only the summary of a posting counts: its text says "remote" of teams, servers and islands too. */
export function shownRemote(page: Page, siblings: Siblings): Raw[] {
  const answer = captioned(page, WORDS.REMOTE_CAPTION).find(({ text }) => /^(?:yes|ja|oui|no|nein|non)$/i.test(text));
  if (answer) return [{ text: String(!/^n/i.test(answer.text)), node: answer.node }];
  const title = jobTitleOf(page, siblings);
  const tags = phrasesOf(page).filter(
    (phrase) => phrase.text.split(" ").length <= 2 && nearness({ phrases: [phrase] }, title) > 0.5,
  );
  const summary = [...(jobLocationOf(page, siblings)?.phrases.slice(0, 1) ?? []), ...tags];
  const remote = summary.find(
    ({ text }) => WORDS.REMOTE.test(text) && !WORDS.ROLE.test(text) && !/interview/i.test(text),
  );
  const onSite = summary.find(({ text }) => WORDS.ON_SITE.test(text));
  if (remote) return onSite || WORDS.PARTLY.test(remote.line?.text ?? "") ? [] : [{ text: "true", node: remote.node }];
  return onSite ? [{ text: "false", node: onSite.node }] : [];
}

/** A form for reporting a posting offers "This job has expired" as a reason. */
function isChoice({ node }: Phrase): boolean {
  return nearestBoxes(node, 3).some(({ name }) => name === "label");
}

export function shownClosed(page: Page): Raw[] {
  const notice = phrasesOf(page).find(
    (phrase) => WORDS.CLOSED.test(phrase.text) && !isChoice(phrase) && !isAboutOthers(phrase, page),
  );
  return notice ? [{ text: "true", node: notice.node }] : [];
}
