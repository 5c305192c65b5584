import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest } from "../../page/visible/lineage.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, noted, ofValue } from "../../scoring/model.ts";
import { isTerm } from "../common/caption-values.ts";
import { captioned } from "../common/captions.ts";
import { againstMarkup, cautious, isStated } from "../common/signals.ts";
import { nearness, shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { type Phrase, phrasesOf } from "../facts/phrases.ts";
import { ofFact } from "../facts/signals.ts";
import { saysRemote } from "./location.ts";
import { isEmployment } from "./names.ts";

export const jobTypeModel: Model = factModel({
  caption: "employmentCaption",
  names: /(?:job|employment|contract|work)[\W_]?type|commitment/i,
  mayBe: (text, page) => text.length <= 60 && !/[:：]/.test(text) && lexiconOf(page).has("employmentKind", text),
  signals: { onlyKinds: ofFact(3.6, ({ text }, { page }) => isEmployment(text, page)) },
});

function isOnlyCaption({ text, line }: Phrase): boolean {
  return /[:：]/.test(text) || (line !== undefined && isTerm(line));
}

/** Only the summary of a posting counts: its text says "remote" of teams, servers and islands too. */
function remoteTags(page: Page, context: Context): Finding[] {
  const lexicon = lexiconOf(page);
  const answers = captioned(page, "remoteWork")
    .filter(({ text }) => lexicon.is("answerYes", text) || lexicon.is("answerNo", text))
    .map(({ text, node }) => ({ text: String(lexicon.is("answerYes", text)), node, signals: { captioned: true } }));
  const title = shownFact("title", context);
  const tags = phrasesOf(page).filter(
    (phrase) => nearness([phrase], title) > 0.5 && phrase.text.split(" ").length <= 3 && !isOnlyCaption(phrase),
  );
  const summary = [...(shownFact("location", context)?.phrases.slice(0, 1) ?? []), ...tags];
  const tagged = summary.flatMap(({ text, node, line }): Finding[] => {
    if (lexicon.is("onSiteWork", text)) return [{ text: "false", node }];
    const partly = lexicon.has("partlyRemote", line?.text ?? "") || lexicon.has("onSiteWork", line?.text ?? "");
    return saysRemote(text, page) ? [{ text: "true", node, signals: { partly } }] : [];
  });
  return [...answers, ...tagged];
}

export const remoteModel: Model = {
  find: remoteTags,
  ...cautious,
  signals: {
    againstMarkup,
    /** It answers a caption: "Remote: yes". */
    captioned: noted(2),
    /** Its line takes some of it back: "Remote 2 days a week". */
    partly: noted(-3),
    /** Markup says that the job is remote, and the page's summary that it is not wholly so. */
    belied: ofValue(
      -5,
      (pool, { page }) =>
        isStated(pool) &&
        captioned(page, "placeCaption").some(
          ({ text }) => lexiconOf(page).has("onSiteWork", text) && !lexiconOf(page).has("remoteWork", text),
        ),
    ),
  },
};

export const closedModel: Model = {
  find: (page: Page): Finding[] =>
    phrasesOf(page)
      .filter(({ text }) => lexiconOf(page).has("jobClosed", text))
      .slice(0, 10)
      .map((phrase) => ({
        text: "true",
        node: phrase.node,
        signals: {
          aboutOthers: isAboutOthers(phrase, page),
          awaited: lexiconOf(page).ends(
            "endCaption",
            phrase.text.split(lexiconOf(page).pattern("jobClosed"), 1).join(""),
          ),
          late: phrase.text.search(lexiconOf(page).pattern("jobClosed")) / 40,
        },
      })),
  signals: {
    aboutOthers: noted(-4),
    /** "Open until the position is filled" */
    awaited: noted(-6),
    /** How much comes before the words, as in "We will write to you once the position is filled". */
    late: noted(-3),
    /** A form for reporting a posting offers "This job has expired" as a reason. */
    choice: atNode(-5, ({ node }) => closest(node, ["label"], "block") !== undefined),
  },
};
