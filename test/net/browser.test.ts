import { createSocket } from "node:dgram";
import { once } from "node:events";
import { afterAll, expect, onTestFinished } from "vitest";
import { readRobots } from "../../src/net/robots.ts";
import { startOrigin } from "./origin.ts";
import { browserTest, poolWith, redirectTo, startSite } from "./rendering.ts";

const pool = poolWith();
afterAll(() => pool.close());

const script = (code: string) => `<body><script type="module">${code}</script>`;
const holding = (text: string) => ({ kind: "page", html: expect.stringContaining(text) });

browserTest("scripts, redirects, posts and workers all work; images, media and fonts are skipped", async () => {
  const site = await startSite({
    "/app.js": redirectTo("/v2/app.js"),
    "/v2/app.js": `import { name } from "./name.js";
      const price = await (await fetch("/price", { method: "POST", body: "id=7" })).text();
      new Worker("/worker.js").onmessage = ({ data }) => {
        document.body.innerHTML += "<h1>" + [name, price, data, navigator.language].join(" ") + "</h1>";
      };`,
    "/v2/name.js": 'export const name = "Kettle";',
    "/price": "€20",
    "/worker.js": 'fetch("/stock").then((answer) => answer.text()).then(postMessage);',
    "/stock": "in stock",
  });
  const html = `<style>@font-face { font-family: f; src: url(/f.woff) } p { font-family: f }</style><p>Größe</p>
    <img src="/a.png"><video src="/a.mp4"></video><script type="module" src="/app.js"></script>`;
  const rendering = await pool.render(site.client, site.job(html, { language: "de-AT", waitFor: "h1" }));
  expect(rendering).toMatchObject({ ...holding("<h1>Kettle €20 in stock de-AT</h1>"), url: `${site.url}/page` });
  expect(rendering).toMatchObject(holding("Größe"));
  expect(site.paths()).toEqual(["/app.js", "/v2/app.js", "/v2/name.js", "/price", "/worker.js", "/stock"]);
  expect(site.requests[3]?.headers).toMatchObject({
    "content-length": String("id=7".length),
    "accept-language": "de-AT",
    "user-agent": expect.stringMatching(/^Selvage\//),
  });
});

browserTest("nothing reaches a server that the guard refuses", async () => {
  const refused = await startOrigin((_, response) => response.end("secret"));
  const udp = createSocket("udp4").bind(0, "127.0.0.1");
  await once(udp, "listening");
  onTestFinished(() => void udp.close());
  const datagrams: Buffer[] = [];
  udp.on("message", (datagram) => datagrams.push(datagram));

  const attempts = `Promise.allSettled([
    fetch("${refused.url}/fetch", { mode: "no-cors" }),
    fetch("/away", { mode: "no-cors" }),
    new Promise((done) => { new WebSocket("ws://127.0.0.1:${refused.port}").onclose = done; }),
    new Promise((done) => { new WebSocket("ws://localhost:${refused.port}").onclose = done; }),
    (async () => new WebTransport("https://127.0.0.1:${udp.address().port}").ready)(),
  ]).then(() => fetch("/tried"))`;
  const site = await startSite({
    "/away": redirectTo(refused.url),
    "/worker.js": attempts,
    "/frame": script(attempts),
  });
  const html = `${["preconnect", "prefetch", "stylesheet", "modulepreload"].map((rel) => `<link rel="${rel}" href="${refused.url}/${rel}">`).join("")}
    <script type="speculationrules">{"prefetch":[{"urls":["${refused.url}/a"]}],"prerender":[{"urls":["${refused.url}/b"]}]}</script>
    <script src="${refused.url}/a.js"></script><iframe src="${refused.url}"></iframe><iframe src="/away"></iframe>
    <iframe sandbox="allow-scripts" src="/frame"></iframe><object data="${refused.url}"></object>
    ${script(`
      new Worker("/worker.js");
      new SharedWorker("/worker.js");
      navigator.serviceWorker.register("/service.js");
      navigator.sendBeacon("${refused.url}/beacon");
      open("${refused.url}/popup");
      const peer = new RTCPeerConnection({ iceServers: [
        { urls: "stun:127.0.0.1:${udp.address().port}" },
        { urls: "turn:127.0.0.1:${refused.port}?transport=tcp", username: "a", credential: "b" },
      ] });
      peer.createDataChannel("data");
      await peer.setLocalDescription();
      await ${attempts};
      document.body.id = "tried";`)}`;

  expect(await pool.render(site.client, site.job(html, { waitFor: "#tried" }))).toMatchObject({ kind: "page" });
  // The page, its frame and its two workers.
  expect(site.paths().filter((path) => path === "/tried")).toHaveLength(4);
  expect(site.paths()).not.toContain("/service.js");
  expect([refused.connections(), datagrams.length]).toEqual([0, 0]);
});

browserTest("the user's headers stay with the host, and no cookie or storage outlives its job", async () => {
  const other = await startSite();
  const site = await startSite({
    "/login": { headers: { "set-cookie": ["a=1; Expires=Fri, 01 Jan 2100 00:00:00 GMT", "b=2"] } },
    "/away": redirectTo(`${other.url}/landed`),
  });
  const headers = { "X-Key": "k", Cookie: "user=u; b=old" };
  const visit =
    'await fetch("/away", { mode: "no-cors" }); await fetch("/login"); await fetch("/api"); localStorage.a = 1';
  await pool.render(site.client, site.job(script(visit), { headers }));
  expect(site.requests[2]?.headers).toMatchObject({ "x-key": "k", cookie: "user=u; a=1; b=2" });
  expect(other.paths()).toEqual(["/landed"]);
  expect(JSON.stringify(other.requests[0]?.headers)).not.toMatch(/x-key|cookie/);

  await pool.render(site.client, site.job(script('fetch("/next" + localStorage.length)')));
  expect(site.requests[3]?.url).toBe("/next0");
  expect(site.requests[3]?.headers).not.toHaveProperty("cookie");
});

browserTest("a page reads another origin only with its consent", async () => {
  const other = await startSite({
    "/open": { headers: { "access-control-allow-origin": "*", "access-control-allow-headers": "*" }, body: "shared" },
    "/closed": "secret",
  });
  const code = `const read = (url, headers) => fetch(url, { headers }).then((answer) => answer.text(), () => "refused");
    document.body.textContent = await read("${other.url}/open", { "x-a": "1" }) + " " + await read("${other.url}/closed");`;
  const site = await startSite();
  expect(await pool.render(site.client, site.job(script(code)))).toMatchObject(holding("<body>shared refused"));
});

browserTest("a script may move on within its host, and nowhere else", async () => {
  const other = await startSite();
  const site = await startSite({
    "/old": redirectTo("/new"),
    "/new": "<h1>Moved</h1>",
    "/away": redirectTo(other.url),
    "/gone": { status: 404, headers: {} },
  });
  const goTo = (url: string) => pool.render(site.client, site.job(`<script>location.href = "${url}"</script>`));
  expect(await goTo("/old")).toMatchObject({ ...holding("Moved"), url: `${site.url}/new` });
  expect(await goTo("/gone")).toMatchObject({ message: expect.stringContaining("404"), retryable: false });
  for (const url of [other.url, "/away", "about:blank"]) {
    expect(await goTo(url)).toMatchObject({ message: expect.stringContaining("left its own host"), retryable: false });
  }
  expect(other.connections()).toBe(0);
});

browserTest(
  "each page that a script moves on to obeys robots.txt and the delay; what a page loads does not",
  async () => {
    const site = await startSite({
      "/old": redirectTo("/new"),
      "/new": script('document.body.append(await (await fetch("/closed/price")).text())'),
      "/closed/price": "€20",
      "/detour": redirectTo("/closed/page"),
    });
    const robots = readRobots(site.url, "User-agent: *\nDisallow: /closed/");
    const times: number[] = [];
    const client = { request: (...given) => times.push(performance.now()) && site.client.request(...given) };
    const goTo = (url: string) =>
      pool.render(client, site.job(`<script>location = "${url}"</script>`, { robots, delayMs: 700 }));

    expect(await goTo("/old")).toMatchObject({ ...holding("€20"), url: `${site.url}/new` });
    expect(times[1] - times[0]).toBeGreaterThan(690);
    for (const url of ["/closed/page", "/detour"]) expect(await goTo(url)).toMatchObject({ code: "ROBOTS_DISALLOWED" });
    expect(site.paths()).toEqual(["/old", "/new", "/closed/price", "/detour"]);
  },
);

browserTest("a document keeps its declared encoding, and a dialog does not hold it up", async () => {
  const site = await startSite();
  const body = Buffer.from('<meta charset="windows-1252"><script>alert(1)</script><p>café', "latin1");
  expect(await pool.render(site.client, site.job(body, { contentType: "text/plain" }))).toMatchObject(
    holding("<p>café"),
  );
});

browserTest.each([
  ['document.body.textContent = "é".repeat(60_000)', "rendered page"],
  ['for (let n = 0; n < 600; n++) fetch("/" + n)', "500 requests"],
  ['for (let n = 0; n < 6; n++) fetch("/large")', "50 MB"],
])("%s is too much", async (code, words) => {
  const site = await startSite({ "/large": "a".repeat(9 * 2 ** 20) });
  const rendering = await pool.render(site.client, site.job(script(code)));
  expect(rendering).toMatchObject({ code: "TOO_LARGE", message: expect.stringContaining(words) });
});

browserTest("a malformed selector is named", async () => {
  const site = await startSite();
  expect(await pool.render(site.client, site.job("<p>", { waitFor: "p[" }))).toMatchObject({
    message: '"p[" is not a CSS selector.',
    retryable: false,
  });
});
