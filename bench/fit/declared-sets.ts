import type { FieldDeclaration, FieldKind, TypeDeclaration } from "../../src/engine/page-types/index.ts";

const field = (name: string, description: string, kind: FieldKind = "TEXT"): FieldDeclaration => ({
  name,
  kind,
  description,
});

/** Sets of the built-in types, read as a user might have declared them. They add sites, languages and newer pages. */
export const DECLARED_SETS: { sets: string[]; definition: TypeDeclaration }[] = [
  {
    sets: ["stripped-products", "tested-products", "read-products"],
    definition: {
      name: "Ware",
      description: "A thing for sale",
      fields: [
        field("title", "What it is called"),
        field("price", "What it costs", "MONEY"),
        field("brand", "Who makes it"),
        field("sku", "The shop's code for it"),
      ],
    },
  },
  {
    sets: ["jobs-juniorguru", "markup-jobs"],
    definition: {
      name: "Opening",
      fields: [field("title", "The role"), field("company", "Who is hiring"), field("location", "The place of work")],
    },
  },
  {
    sets: ["metascraper-articles"],
    definition: { name: "Story", fields: [field("title", "Its headline"), field("author", "Who wrote it")] },
  },
];

/** Fields that no page of the corpus has. They show how often a text that nothing names is no value at all. */
export const ABSENT: FieldDeclaration[] = [
  field("coronation", "When it was crowned", "DATE"),
  field("ransom", "What was demanded", "MONEY"),
  field("tonnage", "How heavy the vessel is", "NUMBER"),
  field("librettist", "Who penned the opera"),
];
