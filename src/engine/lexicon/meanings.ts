import type { en } from "./languages/en.ts";
import type { Phrases } from "./phrases.ts";
import type { StagedMeaning } from "./staging/index.ts";

/** What a phrase may mean. The English file explains each. */
export type Meaning = keyof typeof en | StagedMeaning;

/** One language's file. */
export type Words = Partial<Record<Meaning, Phrases>>;
