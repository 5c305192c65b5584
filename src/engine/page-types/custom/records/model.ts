import type { RawRow } from "../../../fields/field.ts";
import type { Page } from "../../../page/html/page.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import type { Model } from "../../../scoring/model.ts";
import { UNLABELLED } from "../../common/signals.ts";
import type { Definition } from "../../definition.ts";
import type { TypeDeclaration } from "../declaration.ts";
import { elementRecords } from "./elements.ts";
import { itemRecords } from "./items.ts";
import { fullest, type SoughtRecords, soughtIn } from "./sought.ts";
import { tableRecords } from "./tables.ts";

/** One box called a post may be any article, and the box called the reviews holds them all. */
function areRepeated(rows: RawRow[]): boolean {
  const filled = rows.map(({ cells }) => Object.values(cells).filter(({ length }) => length > 0).length);
  const least = Math.min(2, Object.keys(rows[0]?.cells ?? {}).length);
  const full = rows.filter((_row, at) => (filled[at] ?? 0) >= least).flatMap(({ element }) => element ?? []);
  const [first] = full;
  return first !== undefined && full.filter(({ name }) => name === first.name).length > Math.max(1, rows.length / 2);
}

function modelOf(sought: SoughtRecords): Model {
  return {
    find(page: Page): Finding[] {
      const stated = itemRecords(sought, page);
      const shown = fullest([...tableRecords(sought, page), ...elementRecords(sought, page).filter(areRepeated)]);
      // Markup often has only the first few of the records that the page shows.
      const isWhole = stated && stated.rows.length >= shown.length;
      return [isWhole ? { items: stated.rows, origin: stated.syntax } : { items: shown }];
    },
    // No labels vouch for more.
    ceilings: UNLABELLED,
  };
}

/** A definition, with the models by which its declared records are found from their names. */
export function withRecordsModels(definition: Definition, declaration: TypeDeclaration): Definition {
  const own = soughtIn(declaration, definition.fields).map((sought) => [sought.wanted.declared.name, modelOf(sought)]);
  return { ...definition, models: { ...definition.models, ...Object.fromEntries(own) } };
}
