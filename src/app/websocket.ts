import type { Server } from "node:http";
import { type ExecutionArgs, GraphQLError } from "graphql";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { createContext } from "../graphql/context.ts";
import { asRefusal } from "../graphql/refusals.ts";
import type { Platform } from "../services/platform.ts";
import type { Endpoint } from "./endpoint.ts";

/** Pages are submitted over HTTP; a socket is for subscriptions and small operations. */
const MAX_MESSAGE_BYTES = 1024 * 1024;

type Enveloped = ReturnType<Endpoint["getEnveloped"]>;

/** Serves the endpoint by the graphql-ws protocol, with the same validation, limits and masking. Returns its closer. */
export function serveWebSockets(platform: Platform, server: Server, endpoint: Endpoint): () => Promise<void> {
  const sockets = new WebSocketServer({ server, path: endpoint.graphqlEndpoint, maxPayload: MAX_MESSAGE_BYTES });
  const envelopeOf = (args: ExecutionArgs): Enveloped => args.rootValue as Enveloped;

  const { dispose } = useServer(
    {
      execute: (args) => envelopeOf(args).execute(args),
      subscribe: (args) => envelopeOf(args).subscribe(args),
      async onSubscribe({ connectionParams = {}, extra }, _id, { query, variables, operationName }) {
        // Browsers cannot set headers on a WebSocket, so the key may come as a connection parameter.
        const given =
          connectionParams.authorization ?? connectionParams.Authorization ?? extra.request.headers.authorization;
        try {
          const enveloped = endpoint.getEnveloped({
            known: await createContext(platform, typeof given === "string" ? given : ""),
          });
          const document = enveloped.parse(query);
          const errors = enveloped.validate(enveloped.schema, document);
          if (errors.length > 0) return errors;
          const contextValue = await enveloped.contextFactory();
          return {
            schema: enveloped.schema,
            document,
            operationName,
            variableValues: variables,
            contextValue,
            rootValue: enveloped,
          };
        } catch (error) {
          const told = asRefusal(error) ?? error;
          if (told instanceof GraphQLError) return [told];
          platform.log.error({ err: error }, "A request failed");
          return [new GraphQLError("Unexpected error.", { extensions: { code: "INTERNAL_SERVER_ERROR" } })];
        }
      },
    },
    sockets,
  );
  return async () => dispose();
}
