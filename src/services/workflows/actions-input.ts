import type { PageAction } from "../../engine/page/page-action.ts";
import { checkSelector } from "../../engine/selectors/selectors.ts";
import { checkLabel, type UserError, userError } from "../runtime/errors.ts";

const MAX_ACTIONS = 10;
const MAX_WAIT_MS = 10_000;

function checkAction({ kind, selector, text, milliseconds }: PageAction, at: number): UserError[] {
  const path = (key: string): (string | number)[] => ["fetch", "actions", at, key];
  const needsSelector = kind !== "SCROLL_TO_END" && (kind !== "WAIT" || milliseconds == null);
  const problems = {
    selector:
      (needsSelector && !selector && `${kind} needs a selector${kind === "WAIT" ? " or milliseconds" : ""}.`) ||
      (kind === "SCROLL_TO_END" && selector != null && "SCROLL_TO_END takes no selector."),
    text: (kind === "FILL") !== (text != null) && "FILL needs a text, and no other action takes one.",
    milliseconds:
      milliseconds != null &&
      (kind !== "WAIT" || milliseconds < 1 || milliseconds > MAX_WAIT_MS) &&
      "Only WAIT takes milliseconds, from 1 to 10,000.",
  };
  const bad = selector ? checkSelector({ language: "CSS", expression: selector }) : undefined;
  return [
    ...Object.entries(problems).flatMap(([key, problem]) =>
      problem ? userError("INVALID_INPUT", path(key), problem) : [],
    ),
    ...checkLabel(selector, path("selector")),
    ...checkLabel(text, path("text")),
    ...(bad ? [userError("INVALID_SELECTOR", path("selector"), bad.message)] : []),
  ];
}

export function checkActions(actions: readonly PageAction[]): UserError[] {
  return actions.length > MAX_ACTIONS
    ? [userError("TOO_LARGE", ["fetch", "actions"], `Give at most ${MAX_ACTIONS} actions.`)]
    : actions.flatMap(checkAction);
}
