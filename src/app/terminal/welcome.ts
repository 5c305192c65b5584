/** What a server prints once it listens. `made` is the operator's key at the first start; `isSet` says that it is a setting. */
export function welcome(endpoint: string, { made, isSet }: { made: string | undefined; isSet: boolean }): string {
  const api = new URL(endpoint);
  // A server that listens on every address, as in a container, cannot be opened under that name.
  if (api.hostname === "0.0.0.0" || api.hostname === "[::]") api.hostname = "127.0.0.1";
  // A browser keeps a fragment to itself, so the key reaches no server's log.
  const link = new URL(made ? `/#key=${made}` : "/", api);
  const key = made ?? (isSet ? "$SELVAGE_OPERATOR_KEY" : "$KEY");
  const recovery =
    made || isSet ? "" : "\nIf the operator key is lost, start once with SELVAGE_OPERATOR_KEY set to a new one.";
  return `Selvage is running. Open the dashboard:

  ${link}

The API is at ${api} and takes your key as a bearer token:

  curl ${api} -H "Authorization: Bearer ${key}" \\
    -H "Content-Type: application/json" -d '{"query": "{ viewer { organization { name } } }"}'
${recovery}`;
}

/** A key that happens to be in the shell turns the model on, so every process that starts with one says so. */
export function modelNotice({ baseUrl }: { baseUrl: string }): string {
  return `Claude is on, because ANTHROPIC_API_KEY is set. The text of sample pages is sent to ${new URL(baseUrl).host}.
Uploads and pages fetched with credentials are sent only for organizations that allow it with setModelAccess.`;
}
