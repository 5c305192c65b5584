import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { PAGE_TYPE } from "../../src/engine/extract/page-type.ts";
import { readPage } from "../../src/engine/extract/read-page.ts";
import { type PageType, parsePage } from "../../src/engine/index.ts";
import type { Example } from "./examples.ts";
import type { Plan } from "./plans.ts";

/** It is in no fold, and so is never judged. */
export const FIXTURE_SITE = "";

/** The tests' pages show traps and small pages of which a corpus has too few, so they are fitted on too. */
export function fixtureExamples(pageType: PageType, { fields, others }: Plan): Example[] {
  const folder = `test/fixtures/${pageType.toLowerCase()}`;
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const { url, values, isOfType = true } = JSON.parse(readFileSync(`${folder}/${name}/expected.json`, "utf8"));
      const reading = readPage(parsePage(readFileSync(`${folder}/${name}/page.html`), { url }), {
        pageType,
        weights: {},
      });
      const example = (field: string, rivals: Example["rivals"]): Example => ({
        field,
        site: FIXTURE_SITE,
        weight: 1,
        rivals,
      });
      const labelled = isOfType
        ? reading.fields.filter(({ field }) => fields.includes(field.name) && field.name in values)
        : [];
      return [
        ...labelled.map(({ field, pools }) =>
          example(
            field.name,
            pools.map(({ description, value }) => ({
              description,
              isRight: isDeepStrictEqual(value, values[field.name]),
            })),
          ),
        ),
        ...(others ? [example(PAGE_TYPE, [{ description: reading.type.description, isRight: isOfType }])] : []),
      ];
    });
}
