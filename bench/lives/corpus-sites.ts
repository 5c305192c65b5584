import { decodePage } from "../../src/engine/page/html/page.ts";
import { lineOf } from "../../src/engine/page/html/text.ts";
import type { Json } from "../../src/engine/values/json.ts";
import { aboutOf, answersOf, type Case, groupBy, loadSet, pageOf, usableLabels } from "../accuracy/corpus.ts";
import { isNear, judge } from "../accuracy/judging.ts";
import { htmlRewriter, type Rewrite } from "../accuracy/rewriting.ts";
import type { Site } from "./site.ts";

const FIELDS = {
  "swde-products": ["title", "price", "brand", "author", "isbn_13", "publisher"],
  "swde-jobs": ["title", "company", "location"],
};

/** The sites of a corpus that have several labelled pages of one template. Only what is labelled is judged. */
export function corpusSites(corpus: string): Site[] {
  return Object.entries(FIELDS).flatMap(([set, fields]) =>
    groupBy(loadSet(corpus, set), ({ layout }) => layout).map((cases) => siteOf(cases, fields)),
  );
}

/** A title's label may be a part of the page's `h1`, such as a car's model. Until that is taught, the whole is right too. */
function isHeadline(value: Json, one: Case): boolean {
  const headlines = pageOf(one).elementsByName("h1").map(lineOf);
  return headlines.includes(String(value)) && answersOf(one.expected.title).some((label) => isNear(value, label));
}

function siteOf(cases: Case[], fields: string[]): Site {
  const caseOf = (n: number): Case => cases[n % cases.length] as Case;
  const first = caseOf(0);
  const taught = fields.filter((field) => field in usableLabels(first));
  return {
    name: first.layout ?? first.site,
    pageType: first.pageType,
    taught,
    isRight: (n, field, value, _truth, isUntaught) =>
      judge(caseOf(n), { [field]: value }, field)?.wrong === 0 ||
      (isUntaught && field === "title" && isHeadline(value, caseOf(n))),
    page(n, { design, build }) {
      const one = caseOf(n);
      const rewrite = ([build ? "rename" : undefined, "rebuild", "mislead"] as (Rewrite | undefined)[])[design];
      const labels = Object.entries(usableLabels(one)).filter(([field]) => taught.includes(field));
      return {
        html: rewrite
          ? htmlRewriter(rewrite, `${design} ${build}`, pageOf(first))(pageOf(one))
          : decodePage(one.bytes, aboutOf(one).contentType),
        truth: Object.fromEntries(labels.map(([field, label]) => [field, answersOf(label)[0] ?? null])),
      };
    },
  };
}
