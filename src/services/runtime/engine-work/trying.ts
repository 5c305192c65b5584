import { type AttributeProblem, checkAttributes } from "../../../engine/extract/attribute-check.ts";
import { type Trial, tryAttributes } from "../../../engine/extract/trial.ts";
import { type Pointing, type Suggestion, suggestSelectors } from "../../../engine/learn/pointing.ts";
import type { TypeSpec } from "../../../engine/page-types/index.ts";
import type { Attribute } from "../../../engine/schema/attribute.ts";
import { parse, type Visited } from "./reading.ts";

interface Attempt {
  attributes: Attribute[];
  pageType: TypeSpec;
}

export function check({ attributes, pageType }: Attempt): AttributeProblem[] {
  return checkAttributes(attributes, pageType);
}

export function test({ visited, attributes, pageType }: Attempt & { visited: Visited }): Trial {
  return tryAttributes(parse(visited), pageType, attributes);
}

export function suggest(work: { visited: Visited; others: Visited[]; pointing: Pointing }): Suggestion {
  return suggestSelectors(
    parse(work.visited),
    work.pointing,
    work.others.map((other) => parse(other)),
  );
}
