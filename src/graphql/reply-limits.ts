import {
  defaultFieldResolver,
  type ExecutionResult,
  type GraphQLFieldResolver,
  type GraphQLNamedType,
  getNamedType,
  getNullableType,
  isLeafType,
  isListType,
  isObjectType,
} from "graphql";
import { Refusal } from "../services/runtime/errors.ts";
import type { Context } from "./context.ts";
import { countSelectionsOf } from "./documents.ts";

// An operation's cost has to guess how long lists and texts are. These limits hold for what it then meets.
const MAX_FIELDS = 3_000_000;
const MAX_CHARACTERS = 100 * 1024 * 1024;
const MANY_FIELDS = 1000;

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** Makes the lists of these types count their fields, and each event of a subscription a reply of its own. */
export function limitReplies(named: readonly GraphQLNamedType[]): void {
  const types = named.filter(isObjectType);
  for (const field of types.flatMap((type) => (type.name.startsWith("__") ? [] : Object.values(type.getFields())))) {
    const { type, resolve = defaultFieldResolver, subscribe } = field;
    if (subscribe) {
      field.subscribe = (...given) => {
        // Pothos checks the cost in the resolver, which would otherwise wait for the first event.
        resolve(...given);
        return subscribe(...given);
      };
      field.resolve = (event, args, context: Context, info) => {
        Object.assign(context.reply, { fields: 0, htmlBytes: 0, scans: 0 });
        return resolve(event, args, context, info);
      };
    } else if (isListType(getNullableType(type))) field.resolve = counting(resolve, isLeafType(getNamedType(type)));
  }
}

function counting(resolve: Resolver, isOfLeaves: boolean): Resolver {
  return (parent, args, context, info) => {
    const { reply } = context;
    function count(list: unknown): unknown {
      if (!Array.isArray(list) || list.length === 0) return list;
      const fields = list.length * (isOfLeaves ? 1 : countSelectionsOf(info));
      reply.fields += fields;
      if (fields <= MANY_FIELDS && reply.fields <= MAX_FIELDS) return list;
      // A long list lets its siblings be counted first, so that none of them is built in vain. Nor may it throw at
      // once: the executor would then leave the rejections of earlier siblings unhandled.
      return Promise.resolve().then(() => {
        if (reply.fields <= MAX_FIELDS) return list;
        throw new Refusal("TOO_COSTLY", "A reply may hold at most 3,000,000 fields. Ask for fewer items at a time.");
      });
    }
    const list = resolve(parent, args, context, info);
    return list instanceof Promise ? list.then(count) : count(list);
  };
}

/** About as many characters as it will have, if not too many. Aliases share their value until it is written out. */
export function sizeOfReply({ data }: ExecutionResult): number {
  const room = roomAfter(data, MAX_CHARACTERS);
  if (room >= 0) return MAX_CHARACTERS - room;
  throw new Refusal("TOO_COSTLY", "A reply may hold at most 100 MB. Ask for fewer items or fields at a time.");
}

function roomAfter(value: unknown, room: number): number {
  if (typeof value === "string") return room - value.length;
  if (typeof value !== "object" || value === null) return room - 1;
  let left = room;
  for (const key in value) {
    left = roomAfter(value[key as keyof typeof value], left - key.length - '"":,'.length);
    if (left < 0) break;
  }
  return left;
}
