/** What a browser is to do in a page before it is read. A workflow's settings store it. */
export interface PageAction {
  kind: "CLICK" | "CLICK_UNTIL_DONE" | "SCROLL_TO_END" | "FILL" | "WAIT";
  /** In CSS. */
  selector?: string | null;
  text?: string | null;
  milliseconds?: number | null;
  optional: boolean;
}
