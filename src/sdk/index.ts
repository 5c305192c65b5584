export { type Client, createClient, type Operation, SelvageError, type TopLevelError } from "./client.ts";
export * from "./generated/graphql.ts";
