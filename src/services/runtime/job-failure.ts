import type { JobFailureCode } from "../../db/vocabulary.ts";

export interface JobFailure {
  code: JobFailureCode;
  message: string;
}
