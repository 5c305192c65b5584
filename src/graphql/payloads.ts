import type { FieldMap, ObjectRef } from "@pothos/core";
import type { UserError } from "../services/runtime/errors.ts";
import { builder, type FieldsOf, type Types } from "./builder.ts";

const UserErrorCode = builder.enumType("UserErrorCode", {
  values: ["INVALID_INPUT", "INVALID_SELECTOR", "NOT_FOUND", "TOO_LARGE", "VALUE_NOT_FOUND"] as const,
});

const UserErrorRef = builder.objectRef<UserError>("UserError").implement({
  description:
    "Something the caller can put right. Missing keys, missing permissions and limits on a query are top-level errors.",
  fields: (t) => ({
    code: t.expose("code", { type: UserErrorCode }),
    message: t.exposeString("message"),
    path: t.exposeStringList("path", { description: "Where in the input, such as pages, 3, url." }),
  }),
});

/** A mutation's payload: its own fields, and `errors`. */
export function payloadType<Outcome extends object>(
  name: string,
  fields: (t: FieldsOf<Outcome>) => FieldMap,
): ObjectRef<Types, Outcome & { errors: UserError[] }> {
  const payload = builder.objectRef<Outcome & { errors: UserError[] }>(name);
  payload.implement({
    fields: (t) => ({
      ...fields(t as unknown as FieldsOf<Outcome>),
      errors: t.field({ type: [UserErrorRef], complexity: { multiplier: 1 }, resolve: ({ errors }) => errors }),
    }),
  });
  return payload;
}

export const IdInput = builder.inputType("IdInput", { fields: (t) => ({ id: t.id({ required: true }) }) });

export const DeletePayload = payloadType<{ deleted: boolean }>("DeletePayload", (t) => ({
  deleted: t.exposeBoolean("deleted"),
}));
