import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll } from "vitest";

/** A stand-in for Anthropic's Messages API on loopback. `reply` gives each request's message, or `{ status }`. */
export async function serveMessagesApi() {
  const api = { url: "", requests: [], reply: () => ({ status: 500 }) };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const prompt = body.messages[0].content;
    api.requests.push({ ...body, prompt, path: request.url, key: request.headers.authorization });
    const {
      status = 200,
      text = "",
      stop = "end_turn",
      hangUp,
      headers,
    } = await api.reply({ model: body.model, prompt });
    if (hangUp) return response.destroy();
    const message = {
      id: "msg_1",
      type: "message",
      role: "assistant",
      model: body.model,
      content: [
        { type: "thinking", thinking: "", signature: "" },
        { type: "text", text },
      ],
      stop_reason: stop,
      usage: { input_tokens: 900, output_tokens: 40 },
    };
    const error = { type: "error", error: { type: "api_error", message: "Not now" } };
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(status === 200 ? message : error));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => void server.close());
  api.url = `http://127.0.0.1:${server.address().port}`;
  return api;
}

/** The answer of a model that points, on every page, at the lines that match each field's pattern. */
export function pointing(prompt, patterns, text = null) {
  const picks = [...prompt.matchAll(/<page number="(\d+)">\n(.*?)\n<\/page>/gs)].flatMap(([, page, outline]) =>
    Object.entries(patterns).map(([field, pattern]) => {
      const nodes = outline
        .split("\n")
        .filter((line) => pattern.test(line))
        .map((line) => Number.parseInt(line, 10));
      return { page: Number(page), field, nodes, text };
    }),
  );
  return { text: JSON.stringify({ picks }) };
}
