import { gzipSync } from "node:zlib";
import { draw, hashOf, type Reply, range, type Site } from "../site.ts";
import * as parts from "./parts.ts";

const { capital, link, list, page, prose, words } = parts;

/**
 * Every URL is /n/ and a hash, whatever it shows. An index of gzipped sitemaps has half of the products, a hundred
 * stories and thirty dead pages. Lists go on by a cursor, and a fifth of the products is linked from other products only.
 */
export function opaqueShop(seed: number, size = 200): Site {
  const at = (name: string): string => `/n/${hashOf(`${seed} ${name}`, 10)}`;
  const wares = parts.waresOf(`opaque ${seed}`, size);
  const hrefOf = ({ id }: parts.Ware): string => at(`ware ${id}`);
  const shelves = range(4).map((n) => wares.filter(({ id }) => id % 5 === n + 1));
  const stories = range(size / 2).map((n): parts.Anchor => [at(`story ${n}`), capital(words(`story ${n}`, 6))]);
  const header = list("top", [
    ...range(4).map((n): parts.Anchor => [at(`shelf ${n} 0`), `Room ${n}`]),
    [at("stories"), "Stories"],
    [at("leave"), "Log out"],
  ]);
  const pages = new Map<string, () => Reply>();

  pages.set("/", () => ({ leads: "/", body: page("Nook", `<h1>Nook</h1>${prose("nook", 1)}`, { header }) }));
  pages.set(at("leave"), () => ({ ...parts.redirect("/"), acts: true }));
  pages.set(at("stories"), () => ({ body: page("Stories", `<h1>Stories</h1>${list("index", stories)}`, { header }) }));
  for (const [href, title] of stories)
    pages.set(href, () => ({ body: page(title, `<article><h1>${title}</h1>${prose(href, 5)}</article>`, { header }) }));
  for (const [n, shelf] of shelves.entries()) {
    for (let from = 0; from < shelf.length; from += 6) {
      const more = from + 6 < shelf.length ? `<p>${link([at(`shelf ${n} ${from + 6}`), "More like these"])}</p>` : "";
      const main = `<h1>Room ${n}</h1>${parts.cards(shelf.slice(from, from + 6), hrefOf)}${more}`;
      pages.set(at(`shelf ${n} ${from}`), () => ({ leads: `${n} ${from}`, body: page(`Room ${n}`, main, { header }) }));
    }
  }
  for (const ware of wares) {
    const related = list(
      "also",
      wares.slice(ware.id, ware.id + 2).map((other) => [hrefOf(other), other.name]),
    );
    const main = `${parts.product(ware)}<aside><h2>Goes with</h2>${related}</aside>`;
    pages.set(hrefOf(ware), () => ({
      wanted: ware.slug,
      body: page(ware.name, main, { header, head: parts.productMarkup(ware) }),
    }));
  }

  function answer(url: URL): Reply | undefined {
    const listed = [
      ...stories.map(([href]) => href),
      ...range(30).map((n) => at(`dead ${n}`)),
      ...wares.slice(0, size / 2).map(hrefOf),
    ];
    const part = /^\/maps\/(\d)\.xml\.gz$/.exec(url.pathname)?.[1];
    if (url.pathname === "/sitemap_index.xml")
      return parts.xml(
        parts.sitemapIndex(
          url,
          range(3).map((n) => `/maps/${n}.xml.gz`),
        ),
      );
    if (!part) return pages.get(url.pathname)?.();
    const body = gzipSync(parts.sitemap(url, listed.slice(80 * Number(part), 80 * Number(part) + 80)));
    return { body, headers: { "content-type": "application/gzip" } };
  }
  return { name: "shop with opaque URLs", start: "/", pageTypes: ["PRODUCT"], wanted: size, answer };
}

/** 36 products in tables, with no markup, class or sitemap. A visitor without a session gets one in the path of every link. */
export function oldShop(seed: number, size = 36): Site {
  const wares = parts.waresOf(`old ${seed}`, size);
  const info = ["About us", "Postage", "Find us", "Guest book"];
  let visits = 0;
  function answer({ pathname, searchParams: query }: URL): Reply | undefined {
    const [, session = hashOf(`${seed} ${visits++}`, 24), file = pathname] =
      /^\/([\da-f]{24})(\/.*)/.exec(pathname) ?? [];
    const to = (target: string, label: string): string => link([`/${session}/${target}`, label]);
    const menu = [
      ...range(3).map((n) => to(`list.cgi?c=${n}`, `Shelf ${n}`)),
      ...info.map((name, n) => to(`text.cgi?t=${n}`, name)),
    ];
    const framed = (title: string, main: string): string =>
      `<html><head><title>${title} - Pott and Sons</title></head><body><table><tr><td>${menu.join("<br>")}</td><td><h1>${title}</h1>${main}</td></tr></table></body></html>`;
    const ware = wares[Number(query.get("i")) - 1];
    if (file === "/") return { leads: "/", body: framed("Welcome", prose("pott", 1)) };
    if (file === "/order.cgi") return { ...parts.redirect("/"), acts: true };
    if (file === "/text.cgi") return { body: framed(`${info[Number(query.get("t"))]}`, prose(`${query}`, 2)) };
    if (file === "/show.cgi" && ware) {
      const main = `<img src="/img/${ware.id}.jpg"><p>The ${ware.name.toLowerCase()} is made in our own workshop.</p><p>Item no. ${100 + draw(ware.slug, 900)}</p>
<p>Price: <b>£${ware.price}</b></p><p>${to(`order.cgi?i=${ware.id}`, "Add to basket")}</p>`;
      return { wanted: ware.slug, body: framed(ware.name, main) };
    }
    if (file !== "/list.cgi") return undefined;
    const [shelf, from] = [Number(query.get("c")), Number(query.get("f"))];
    const all = wares.filter(({ id }) => id % 3 === shelf);
    const rows = all
      .slice(from, from + 5)
      .map(({ id, name, price }) => `<tr><td>${to(`show.cgi?i=${id}`, name)}</td><td>£${price}</td></tr>`);
    const more = from + 5 < all.length ? to(`list.cgi?c=${shelf}&f=${from + 5}`, "&gt;&gt;") : "";
    return { leads: `${shelf} ${from}`, body: framed(`Shelf ${shelf}`, `<table>${rows.join("")}</table>${more}`) };
  }
  return { name: "old shop with sessions in paths", start: "/", pageTypes: ["PRODUCT"], wanted: size, answer };
}
