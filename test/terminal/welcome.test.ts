import { expect, test } from "vitest";
import { welcome } from "../../src/app/terminal/welcome.ts";

test.each([
  ["0.0.0.0", "127.0.0.1"],
  ["[::]", "127.0.0.1"],
  ["[::1]", "[::1]"],
])("a server that listens on %s prints a link to %s", (host, shown) => {
  expect(welcome(`http://${host}:4000/graphql`, { made: "slv_new", isSet: false })).toContain(
    `http://${shown}:4000/#key=slv_new`,
  );
});
