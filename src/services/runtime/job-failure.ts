import type { JobFailureCode } from "../../db/vocabulary.ts";

export interface JobFailure {
  code: JobFailureCode;
  message: string;
  /** Of a BLOCKED_PAGE: the site says that the page does not exist. */
  isSoft404?: boolean;
}
