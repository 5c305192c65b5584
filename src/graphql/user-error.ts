import type { UserError } from "../services/errors.ts";
import { builder } from "./builder.ts";

const UserErrorCode = builder.enumType("UserErrorCode", {
  values: ["INVALID_INPUT", "INVALID_SELECTOR", "NOT_FOUND", "TOO_LARGE", "VALUE_NOT_FOUND"] as const,
});

export const UserErrorRef = builder.objectRef<UserError>("UserError").implement({
  description:
    "Something the caller can put right. Missing keys, missing permissions and limits on a query are top-level errors.",
  fields: (t) => ({
    code: t.expose("code", { type: UserErrorCode }),
    message: t.exposeString("message"),
    path: t.exposeStringList("path", { description: "Where in the input, such as pages, 3, url." }),
  }),
});
