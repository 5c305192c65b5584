import { isDeepStrictEqual } from "node:util";
import { startItemBuild } from "../../db/item-builds.ts";
import { lockDeclarations, lockSitesOfType, restartLearning, saveDeclaration } from "../../db/page-types.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import type { Site } from "../../db/sites.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { fieldAt, ownerOf } from "../../engine/fields/records.ts";
import { customTypeOf } from "../../engine/page-types/custom/declaration.ts";
import { checkDeclaration } from "../../engine/page-types/custom/declaration-check.ts";
import { type DeclarationInput, declarationFrom } from "../../engine/page-types/custom/declaration-input.ts";
import { outlineOf, type TypeDeclaration, templateOf } from "../../engine/page-types/index.ts";
import { attributesIn, EMPTY_SCHEMA } from "../../engine/schema/schema.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { applyToUsers } from "./publishing.ts";
import { publishWithout } from "./taught-fields.ts";

const MAX_TYPES = 200;

/** Finds a name that a type would bring into the API, and that is there already, built in or from one of the others. */
export type FindTakenName = (declaration: TypeDeclaration, others: TypeDeclaration[]) => string | undefined;

/** Creates the type, or changes the one of that name. Stored results stay as they are until they are extracted again. */
export async function definePageType(
  { db }: Platform,
  caller: Caller,
  input: DeclarationInput,
  findTakenName: FindTakenName,
): Promise<{ declaration?: TypeDeclaration; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const declaration = declarationFrom(input);
  const problems = checkDeclaration(declaration);
  if (problems.length > 0)
    return {
      errors: problems.map(({ path, message, isLimit }) =>
        userError(isLimit ? "TOO_LARGE" : "INVALID_INPUT", path, message),
      ),
    };
  const key = { organizationId, pageType: customTypeOf(declaration.name) };

  return transact(db, async (tx) => {
    const all = await lockDeclarations(tx.db, organizationId);
    const before = all.find(({ name }) => name === declaration.name);
    if (isDeepStrictEqual(before, declaration)) return { declaration, errors: [] };
    const others = all.filter((one) => one !== before);
    const errors = checkBeside(declaration, others, findTakenName);
    if (errors.length > 0) return { errors };
    await saveDeclaration(tx.db, key, declaration);
    if (before) await startItemBuild(tx, organizationId, key.pageType);
    if (before) for (const site of await lockSitesOfType(tx.db, key)) await adapt(tx, site, before, declaration);
    return { declaration, errors: [] };
  });
}

function checkBeside(declaration: TypeDeclaration, others: TypeDeclaration[], findTaken: FindTakenName): UserError[] {
  if (others.length >= MAX_TYPES)
    return [userError("TOO_LARGE", ["name"], `An organization has at most ${MAX_TYPES} page types of its own.`)];
  const twin = others.find(({ name }) => name.toLowerCase() === declaration.name.toLowerCase());
  if (twin)
    return [userError("INVALID_INPUT", ["name"], `You have a type named ${twin.name}. To change it, write it so.`)];
  const taken = findTaken(declaration, others);
  const message = `This would add ${taken} to the GraphQL schema, which has that name already. Rename the type or its records.`;
  return taken ? [userError("INVALID_INPUT", ["name"], message)] : [];
}

/** A site forgets the fields that are gone and what it discovered of changed ones, and looks at its next pages afresh. */
async function adapt(tx: Transaction, site: Site, before: TypeDeclaration, after: TypeDeclaration): Promise<void> {
  const namesIn = (type: TypeDeclaration): string[] => templateOf(type).map(({ name }) => name);
  const declared = (type: TypeDeclaration, name: string): unknown =>
    type.fields.find((field) => field.name === name) ?? type.base;
  const kept = namesIn(after);
  const changed = namesIn(before).filter(
    (name) => !kept.includes(name) || !isDeepStrictEqual(declared(before, name), declared(after, name)),
  );
  const schema = (await getSchemaInForce(tx.db, site))?.document ?? EMPTY_SCHEMA;
  const forgotten = changed.filter((field) => {
    const own = attributesIn(schema).filter(({ name }) => name === field);
    return own.length > 0 && !(kept.includes(field) && own.some(({ origin }) => origin === "TAUGHT"));
  });
  const has = (type: TypeDeclaration, path: string): boolean => fieldAt(outlineOf(type).fields, path) !== undefined;
  const paths = attributesIn(schema).flatMap(({ name }) => (ownerOf(name) ? name : []));
  forgotten.push(...paths.filter((path) => has(before, path) && !has(after, path)));
  if (!site.isPinned && forgotten.length > 0)
    await publishWithout(tx, site, schema, forgotten, "Their page type has changed or removed these fields.");
  if (changed.length > 0) await applyToUsers(tx, { site, fields: changed });
  await restartLearning(tx.db, site);
}
