import { draw, type Reply, range, type Site } from "../site.ts";
import * as parts from "./parts.ts";

const { canonical, capital, link, list, page, paged, prose, slugOf, words } = parts;

/** A feed of the latest stories, sections with all of them, and tags, authors and an archive that repeat them. */
export function newsSite(seed: number, size = 300): Site {
  const sections = ["politics", "business", "sport", "culture"];
  const stories = range(size).map((n) => {
    const title = capital(`${words(`${seed} title ${n}`, 6)} ${n}`);
    const date = new Date(Date.UTC(2026, 5, 30 - n)).toISOString().slice(0, 10);
    const tags = range(3).map((at) => `topic-${draw(`${seed} tag ${n} ${at}`, 120)}`);
    const path = `/${date.replaceAll("-", "/")}/${slugOf(title)}`;
    return {
      n,
      title,
      date,
      tags,
      path,
      section: parts.pick(`${seed} ${n}`, sections),
      author: `writer-${draw(`${seed} by ${n}`, 25)}`,
    };
  });
  const frame = {
    header: list("menu", [
      ...sections.map((name): parts.Anchor => [`/${name}`, name]),
      ["/archive/2026/06", "Archive"],
    ]),
    footer:
      list(
        "latest",
        stories.slice(0, 3).map(({ path, title }) => [`${path}?utm_medium=footer`, title]),
      ) + link(["/about", "About"]),
    head: '<link rel="alternate" type="application/rss+xml" href="/feed">',
  };
  const teasers = (some: typeof stories): string =>
    some
      .map(
        ({ path, title, date }) =>
          `<div class="teaser"><h2>${link([path, title])}</h2><time>${date}</time><p>${words(path, 14)}</p></div>`,
      )
      .join("");

  function answer(url: URL): Reply | undefined {
    const [, base = "", number = "1"] = /^(.*?)(?:\/page\/(\d+))?$/.exec(url.pathname) ?? [];
    const [, part = "", name = ""] = base.split("/");
    if (base === "/")
      return { leads: "/", body: page("The Courier", `<h1>The Courier</h1>${teasers(stories.slice(0, 10))}`, frame) };
    if (base === "/about")
      return { body: page("About", "<h1>About</h1><p>We are the town's paper. Write to the desk.</p>", frame) };
    if (base === "/feed") {
      const items = stories
        .slice(0, 20)
        .map(({ path }) => `<item><link>${url.origin}${path}?utm_source=rss</link></item>`);
      return parts.xml(`<rss><channel>${items.join("")}</channel></rss>`);
    }
    if (part === "s") return parts.redirect(stories[Number(name)]?.path ?? "/");
    if (part === "vote") return { ...parts.redirect("/"), acts: true };
    if (part === "archive") {
      const date = base.slice(9).replaceAll("/", "-");
      const grid = parts.calendar(date, (other) => `/archive/${other.replaceAll("-", "/")}`);
      return { body: page("Archive", grid + teasers(stories.filter((story) => story.date === date)), frame) };
    }
    const story = stories.find(({ path }) => base === path || base === `${path}/amp`);
    if (story) {
      const { n, title, date, path, author, tags } = story;
      const head = canonical(path) + parts.jsonLd({ "@type": "NewsArticle", headline: title, datePublished: date });
      const tools = list("tools", [
        [`/s/${n}`, "Short link"],
        [`${path}/amp`, "Light version"],
        [`/vote/${n}`, "Like"],
        [`${path}?replytocom=${n}`, "Reply"],
      ]);
      const main = `<article><h1>${title}</h1><p class="byline">By ${link([`/author/${author}`, author])} <time>${date}</time></p>${prose(path, 6)}</article>`;
      return {
        wanted: path,
        body: page(
          title,
          main +
            list(
              "tags",
              tags.map((tag) => [`/tag/${tag}`, tag]),
            ) +
            tools,
          { ...frame, head },
        ),
      };
    }
    const all = stories.filter(
      ({ section, tags, author }) => section === part || tags.includes(name) || author === name,
    );
    if (all.length === 0) return undefined;
    const { rows, pager } = paged(all, Number(number), 10, (other) => (other > 1 ? `${base}/page/${other}` : base));
    return {
      leads: name ? undefined : `${base} ${number}`,
      body: page(name || part, `<h1>${name || part}</h1>${teasers(rows)}${pager}`, frame),
    };
  }
  return { name: "news site", start: "/", pageTypes: ["ARTICLE"], wanted: size, answer };
}

/** Chapters below /docs/, beside a blog. Each page shows only its own chapter's menu, and has a history and a search link. */
export function manual(seed: number, chapters = 15): Site {
  const titleOf = (name: string): string => capital(words(`${seed} ${name}`, 3));
  const tree = range(chapters).map((n) => {
    const folder = `/docs/${slugOf(titleOf(`${n}`))}-${"abcdefghijklmnopqrstuvwxyz"[n]}/`;
    return {
      folder,
      pages: range(4 + draw(`${seed} ${n}`, 12)).map((at) => `${folder}${slugOf(titleOf(`${n} ${at}`))}-${at}.html`),
    };
  });
  const paths = ["/docs/", ...tree.flatMap(({ folder, pages }) => [folder, ...pages])];
  function answer({ pathname, searchParams: query }: URL): Reply | undefined {
    const path = pathname.replace(/index\.html$/, "");
    if (paths.includes(`${path}/`)) return parts.redirect(`${path}/`);
    if (path === "/" || path.startsWith("/blog"))
      return { body: page("Blog", prose(path, 2) + link([`/blog/${draw(path, 1e6)}`, "More"])) };
    if (!paths.includes(path)) return undefined;
    const own = tree.find(({ folder }) => path.startsWith(folder));
    const header = list("toc", [
      ["/", "Home"],
      ["/blog", "Blog"],
      ["/docs/index.html", "Contents"],
      ...[...tree.map(({ folder }) => folder), ...(own?.pages ?? [])].map(
        (href): parts.Anchor => [href, titleOf(href)],
      ),
    ]);
    const other = parts.pick(`${seed} ${path}`, paths);
    const main = `<h1>${titleOf(path)}</h1>${prose(path, 2)}<h2 id="use">Use ${link(["#use", "¶"])}</h2><pre><code>tool run --with ${draw(path, 99)}</code></pre>${prose(`${path} more`, 1)}
<p>See ${link([`${other.replace(/\/$/, "")}#use`, "here"])} and ${link([`${other}?highlight=${words(path, 1)}`, "this word"])}, or get the ${link(["/docs/manual.pdf", "PDF"])}.</p>`;
    return {
      wanted: path,
      body: page(titleOf(path), main, { header, footer: query.size > 0 ? "" : link([`${path}?theme=dark`, "Dark"]) }),
    };
  }
  return { name: "manual", start: "/docs/", pageTypes: ["DOCUMENT"], wanted: paths.length, answer };
}
