import { type ExecutionArgs, GraphQLError, getOperationAST, getVariableValues } from "graphql";

const END_LENGTH = 300;

/** The first fault in an operation's variables. The executor would give fifty, each quoting a whole uploaded page. */
export function faultInVariables(args: ExecutionArgs): GraphQLError | undefined {
  const definitions = getOperationAST(args.document, args.operationName)?.variableDefinitions ?? [];
  const [fault] = getVariableValues(args.schema, definitions, args.variableValues ?? {}, { maxErrors: 1 }).errors ?? [];
  if (!fault) return undefined;
  const { message, nodes } = fault;
  const brief =
    message.length > 2 * END_LENGTH ? `${message.slice(0, END_LENGTH)}…${message.slice(-END_LENGTH)}` : message;
  return new GraphQLError(brief, { nodes, extensions: { code: "INVALID_INPUT", http: { status: 400 } } });
}
