import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll } from "vitest";

/** A mail server on loopback for the rest of the test file. It refuses the user `nobody`. */
export async function serveMail() {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) => done(address.startsWith("nobody@") ? new Error("No such user") : null),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close());
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    to: (address) => received.filter(({ recipients }) => recipients.includes(address)),
  };
}
