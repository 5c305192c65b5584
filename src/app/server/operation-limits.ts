import { getOperationAST } from "graphql";
import { handleStreamOrSingleExecutionResult, type Plugin } from "graphql-yoga";
import { parseWithinLimits } from "../../graphql/documents.ts";
import { asRefusal } from "../../graphql/refusals.ts";
import { sizeOfReply } from "../../graphql/reply-limits.ts";
import { faultInVariables } from "../../graphql/variables.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import { type Claim, SMALL_REQUEST_BYTES } from "./memory-budget.ts";

/** Of an operation that came over HTTP. */
export interface Posted {
  body: Buffer<ArrayBuffer>;
  claim: Claim;
  /** Called before the answer is sent. */
  onAnswered(): void;
}

type Carrier = { posted?: Posted };

/** Applies the limits to each step of an operation, over either transport. */
export const operationLimits: Plugin<Carrier, Carrier> = {
  onRequestParse({ requestParser, setRequestParser, serverContext, fetchAPI }) {
    const body = serverContext.posted?.body;
    if (!requestParser || !body?.length) return;
    setRequestParser(({ url, method, headers }) => requestParser(new fetchAPI.Request(url, { method, headers, body })));
  },
  onParse: ({ setParseFn }) => setParseFn(parseWithinLimits),
  onExecute({ args, setResultAndStopExecution }) {
    const fault = faultInVariables(args);
    if (fault) setResultAndStopExecution({ errors: [fault] });
    // A mutation has been carried out by then, so its caller cannot be told to come back.
    const isQuery = getOperationAST(args.document, args.operationName)?.operation === "query";
    const claim = isQuery ? args.contextValue.posted?.claim : undefined;
    return { onExecuteDone: (outcome) => handleStreamOrSingleExecutionResult(outcome, limitReply(claim)) };
  },
  onSubscribe({ args, setResultAndStopExecution }) {
    // It would hold its variables for as long as it runs.
    const isLarge = (args.contextValue.posted?.body.length ?? 0) > SMALL_REQUEST_BYTES;
    const fault = isLarge
      ? asRefusal(new Refusal("TOO_COSTLY", "A subscription may have at most 100 KB."))
      : faultInVariables(args);
    if (fault) setResultAndStopExecution({ errors: [fault] });
    return { onSubscribeResult: (outcome) => handleStreamOrSingleExecutionResult(outcome, limitReply(undefined)) };
  },
  onResponse: ({ serverContext }) => serverContext.posted?.onAnswered(),
};

function limitReply(claim: Claim | undefined): Parameters<typeof handleStreamOrSingleExecutionResult>[1] {
  return ({ result, setResult }) => {
    try {
      const size = sizeOfReply(result);
      claim?.growForReply(size);
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) throw error;
      setResult({ data: null, errors: [refusal] });
    }
  };
}
