import { draw, type Reply, range, type Site } from "../site.ts";
import * as parts from "./parts.ts";

const { canonical, cards, link, list, page, paged, product, productMarkup, prose } = parts;
const INFO = ["about-us", "delivery", "returns", "contact", "privacy", "terms"];
const COLOURS = ["red", "blue", "green", "black", "white"];

/** A complete sitemap, a blog, and each product under every collection that it is in. */
export function mappedShop(seed: number, size = 300): Site {
  const wares = parts.waresOf(`mapped ${seed}`, size);
  const collections = ["kitchen", "garden", "lighting", "storage", "gifts", "sale"];
  const within = (name: string) =>
    wares.filter(({ id }) => collections[id % 5] === name || draw(`${seed} ${name} ${id}`, 8) === 0);
  const posts = range(Math.floor(size / 2)).map(
    (n): parts.Anchor => [`/blogs/journal/note-${n}`, parts.capital(parts.words(`post ${n}`, 6))],
  );
  const frame = {
    header: list("menu", [
      ...collections.map((name): parts.Anchor => [`/collections/${name}`, name]),
      ["/blogs/journal", "Journal"],
      ["/cart", "Basket"],
      ["/account/logout", "Sign out"],
    ]),
    footer: list("info", [
      ...INFO.map((name): parts.Anchor => [`/pages/${name}`, name]),
      ["/search?q=", "Search"],
      ["https://social.example/shop", "Follow us"],
    ]),
  };
  function answer(url: URL): Reply | undefined {
    const { pathname: path, searchParams: query } = url;
    const [, part, name = "", , inner] = path.split("/");
    const number = Number(query.get("page") ?? 1);
    if (path === "/robots.txt")
      return parts.text(`User-agent: *\nDisallow: /search\nSitemap: ${url.origin}/maps/all.xml`);
    if (path === "/maps/all.xml") {
      const paths = [
        ...wares.map(({ slug }) => `/products/${slug}`),
        ...posts.map(([href]) => href),
        ...INFO.map((one) => `/pages/${one}`),
      ];
      return parts.xml(parts.sitemap(url, paths));
    }
    if (part === "cart" || part === "account") return { ...parts.redirect("/"), acts: true };
    if (path === "/")
      return {
        leads: "/",
        body: page(
          "Hearth",
          `<h1>Hearth</h1>${cards(wares.slice(0, 4), ({ slug }) => `/products/${slug}?utm_source=home`)}`,
          frame,
        ),
      };
    const ware = wares.find(({ slug }) => slug === (part === "products" ? name : inner));
    if (ware) {
      const colours = list(
        "options",
        COLOURS.map((colour, at) => [`${path}?variant=${ware.id * 10 + at}`, colour]),
      );
      const main = product(
        ware,
        `${colours}<a class="button" href="/cart/add?id=${ware.id}">Add to basket</a> <a href="#reviews">Reviews</a>`,
      );
      return {
        wanted: ware.slug,
        body: page(ware.name, main, { ...frame, head: canonical(`/products/${ware.slug}`) + productMarkup(ware) }),
      };
    }
    if (part === "collections" && collections.includes(name)) {
      const sort = query.get("sort_by");
      const all = sort
        ? within(name).sort((a, b) => draw(`${sort} ${a.id}`, 999) - draw(`${sort} ${b.id}`, 999))
        : within(name);
      const { rows, pager } = paged(
        all,
        number,
        24,
        (other) => `${path}?page=${other}${sort ? `&sort_by=${sort}` : ""}`,
      );
      const sorts = list(
        "order",
        ["price", "title", "newest"].map((by) => [`${path}?sort_by=${by}`, by]),
      );
      const main = `<h1>${name}</h1>${sorts}${cards(rows, ({ slug }) => `${path}/products/${slug}`)}${pager}`;
      return { leads: sort ? undefined : `${name} ${number}`, body: page(name, main, frame) };
    }
    if (path === "/blogs/journal") {
      const { rows, pager } = paged(posts, number, 10, (other) => `${path}?page=${other}`);
      return { body: page("Journal", `<h1>Journal</h1>${list("posts", rows)}${pager}`, frame) };
    }
    const title = posts.find(([href]) => href === path)?.[1] ?? (part === "pages" && name);
    return title ? { body: page(title, `<article><h1>${title}</h1>${prose(path, 4)}</article>`, frame) } : undefined;
  }
  return { name: "shop with a sitemap", start: "/", pageTypes: ["PRODUCT"], wanted: size, answer };
}

/** No sitemap and no canonical links. Filters combine without end, a calendar has no last month, and links carry a session. */
export function facetedShop(seed: number, size = 240): Site {
  const wares = parts.waresOf(`faceted ${seed}`, size);
  const departments = ["home", "outdoor", "studio"];
  const categories = range(9).map(
    (n) => `/shop/${departments[n % 3]}/${["tools", "textiles", "furniture"][Math.floor(n / 3)]}`,
  );
  const facets = {
    colour: COLOURS,
    size: ["s", "m", "l"],
    brand: ["ash", "elm", "yew", "fir"],
    sort: ["price", "name"],
    view: ["grid", "rows"],
  };
  let visits = 0;
  function answer(url: URL): Reply | undefined {
    const { pathname: path, searchParams: query } = url;
    const session = `PHPSESSID=${draw(`${seed} ${visits++}`, 1e9)}`;
    query.delete("PHPSESSID");
    const frame = {
      header: list("menu", [
        ...departments.map((name): parts.Anchor => [`/shop/${name}?${session}`, name]),
        ["/events?month=2026-03", "Workshops"],
      ]),
      footer: list(
        "info",
        INFO.map((name) => [`/${name}`, name]),
      ),
    };
    const changed = (name: string, value: string): string => {
      const other = new URLSearchParams(query);
      other.delete("page");
      other.set(name, value);
      return `${path}?${other}`;
    };
    if (query.has("add-to-cart") || path.startsWith("/wishlist")) return { ...parts.redirect("/"), acts: true };
    if (path === "/") return { leads: "/", body: page("Ashgrove", `<h1>Ashgrove</h1>${prose("home", 1)}`, frame) };
    if (path === "/events")
      return {
        body: page(
          "Workshops",
          parts.calendar(query.get("month") ?? "2026-03", (date) => `/events?month=${date}`),
          frame,
        ),
      };
    if (INFO.includes(path.slice(1))) return { body: page(path, `<h1>${path.slice(1)}</h1>${prose(path, 3)}`, frame) };
    const children = categories.filter((category) => category.startsWith(`${path}/`));
    if (children.length === 3)
      return {
        leads: path,
        body: page(
          path,
          `<h1>${path.slice(6)}</h1>${list(
            "tiles",
            children.map((href) => [href, href.slice(6)]),
          )}`,
          frame,
        ),
      };
    if (categories.includes(path)) {
      const filters = [...query].filter(([name]) => name !== "page");
      const all = wares
        .filter(({ id }) => categories[draw(`${seed} in ${id}`, 9)] === path)
        .filter(({ id }) =>
          filters.every(([name, value]) => name === "sort" || name === "view" || draw(`${name} ${value} ${id}`, 2)),
        );
      const number = Number(query.get("page") ?? 1);
      const { rows, pager } = paged(query.has("sort") ? all.reverse() : all, number, 12, (other) =>
        changed("page", `${other}`),
      );
      const side = Object.entries(facets).map(([name, values]) =>
        list(
          "side",
          values.map((value) => [changed(name, value), value]),
        ),
      );
      const grid = cards(
        rows,
        ({ slug }) => `/item/${slug}?${session}`,
        ({ id }) => link([`${path}?add-to-cart=${id}`, "+"]),
      );
      return {
        leads: filters.length > 0 ? undefined : `${path} ${number}`,
        body: page(path, `<h1>${path.slice(6)}</h1>${side.join("")}${grid}${pager}`, frame),
      };
    }
    const ware = wares.find(({ slug }) => path === `/item/${slug}` || path === `/item/${slug}/print`);
    if (!ware) return undefined;
    const extras = list("tools", [
      [`/item/${ware.slug}/print`, "Print"],
      [`/wishlist/add/${ware.id}`, "♡"],
    ]);
    return {
      wanted: ware.slug,
      body: page(ware.name, product(ware) + extras, { ...frame, head: productMarkup(ware) }),
    };
  }
  return { name: "shop with facets and a calendar", start: "/", pageTypes: ["PRODUCT"], wanted: size, answer };
}
