import {
  keepPreviousData,
  type QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { Client, Operation } from "../../sdk/index.ts";
import { useSession } from "./session.ts";

export type Reply = Record<string, { errors: { message: string }[] }>;
type PayloadOf<Data> = Data[keyof Data];

/** The first part of the key of every query that an event or a mutation may outdate. */
export const LIVE = "live";

export function refresh(queries: QueryClient): Promise<void> {
  return queries.invalidateQueries({ queryKey: [LIVE] });
}

function send<Data, Variables>(
  client: Client,
  operation: Operation<Data, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Data> {
  return client.request<Data, unknown>(operation as string, variables, { signal });
}

/** Runs a mutation, and throws what its payload says is wrong. */
export async function mutate<Data extends Reply, Input>(
  client: Client,
  operation: Operation<Data, { input: Input }>,
  input: NoInfer<Input>,
  signal?: AbortSignal,
): Promise<PayloadOf<Data>> {
  const payload = Object.values(await send(client, operation, { input }, signal))[0] as PayloadOf<Data>;
  if (payload.errors.length > 0) throw new Error(payload.errors.map(({ message }) => message).join("\n"));
  return payload;
}

interface Reading<Data> {
  enabled?: boolean;
  /** Read once, for as long as it is on show. */
  isFixed?: boolean;
  /** The last answer stays on show while other variables are read, so a control within it keeps the focus. */
  keepsLast?: boolean;
  /** For a change that no event announces: how soon to ask again, in milliseconds. */
  poll?(data: Data): number | false;
}

/** A query that is read again whenever the server announces a change. */
export function useRead<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  { enabled = true, isFixed = false, keepsLast = false, poll }: Reading<Data> = {},
): UseQueryResult<Data> {
  const { client } = useSession();
  return useQuery({
    queryKey: [isFixed ? "fixed" : LIVE, operation, variables],
    queryFn: ({ signal }) => send(client, operation, variables, signal),
    enabled,
    ...(isFixed && { staleTime: Number.POSITIVE_INFINITY, gcTime: 0 }),
    ...(keepsLast && { placeholderData: keepPreviousData }),
    refetchInterval: ({ state }) => (state.data && poll?.(state.data as Data)) || false,
  });
}

/** Work that changes something. It is pending until the screen shows its outcome. */
export function useWork<Outcome, Input = void>(
  work: (client: Client, input: Input) => Promise<Outcome>,
): UseMutationResult<Outcome, Error, Input> {
  const { client } = useSession();
  const queries = useQueryClient();
  return useMutation({ mutationFn: (input: Input) => work(client, input), onSettled: () => refresh(queries) });
}

export function useAction<Data extends Reply, Input>(
  operation: Operation<Data, { input: Input }>,
  onDone?: (payload: PayloadOf<Data>) => unknown,
): UseMutationResult<PayloadOf<Data>, Error, Input> {
  return useWork(async (client, input: Input) => {
    const payload = await mutate(client, operation, input);
    await onDone?.(payload);
    return payload;
  });
}
