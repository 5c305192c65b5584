import { QueryCache, QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { BrowserRouter } from "react-router";
import { createClient, SelvageError } from "../../sdk/index.ts";
import { dropKey, keepKey, offerKey, useKey } from "../api/key.ts";
import { SessionContext } from "../api/session.ts";
import { SessionDocument } from "../generated/graphql.ts";
import { Loaded, Notice } from "../parts/states.tsx";
import { Screens } from "./screens.tsx";
import { SignIn } from "./sign-in.tsx";

export function App(): ReactNode {
  const key = useKey();
  const [wasRefused, setRefused] = useState(false);
  function onRefused(): void {
    setRefused(true);
    dropKey(key);
  }
  function signIn(secret: string): void {
    setRefused(false);
    offerKey(secret);
  }
  if (!key) return <SignIn wasRefused={wasRefused} onKey={signIn} />;
  return (
    <>
      {wasRefused && (
        <Notice tone="warn">
          The link's key is not valid, so you are still signed in with the earlier one.
          <button type="button" onClick={() => setRefused(false)}>
            Close
          </button>
        </Notice>
      )}
      <Cache key={key} secret={key} onRefused={onRefused} />
    </>
  );
}

/** Each key has a cache of its own, so nothing that one organization read is shown to the next. */
function Cache({ secret, onRefused }: { secret: string; onRefused(): void }): ReactNode {
  const [queries] = useState(
    () =>
      new QueryClient({
        queryCache: new QueryCache({
          onError: (error) => error instanceof SelvageError && error.code === "UNAUTHENTICATED" && onRefused(),
        }),
        // A server on this machine answers with no network.
        defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
      }),
  );
  return (
    <QueryClientProvider client={queries}>
      <SignedIn secret={secret} />
    </QueryClientProvider>
  );
}

function SignedIn({ secret: key }: { secret: string }): ReactNode {
  const session = useQuery({
    queryKey: ["session"],
    staleTime: Number.POSITIVE_INFINITY,
    async queryFn() {
      const client = createClient({ url: `${location.origin}/graphql`, key, transport: "websocket" });
      const read = await client.request(SessionDocument);
      keepKey(key);
      return { ...read, client };
    },
  });
  return (
    <Loaded query={session}>
      {(value) => (
        <SessionContext value={value}>
          {/* A filter applies as its field is left, and the click that left it must find the screen already redrawn. */}
          <BrowserRouter useTransitions={false}>
            <Screens />
          </BrowserRouter>
        </SessionContext>
      )}
    </Loaded>
  );
}
