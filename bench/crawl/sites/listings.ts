import { draw, type Reply, range, type Site } from "../site.ts";
import * as parts from "./parts.ts";

const { capital, jsonLd, link, list, page, paged, prose, slugOf, words } = parts;

/**
 * Jobs behind one search with an offset, whose links carry their rank. Towns and firms repeat them, the firms' own
 * pages are the only way to a tenth of them, and expired ones are still linked.
 */
export function jobBoard(seed: number, size = 220): Site {
  const jobs = range(size, 1).map((id) => ({
    id: 5000 + id,
    title: `${parts.pick(`${seed} rank ${id}`, ["Senior", "Junior", "Lead"])} ${words(`${seed} job ${id}`, 2)} engineer`,
    firm: `firm-${draw(`${seed} firm ${id}`, 18)}`,
    town: `town-${draw(`${seed} town ${id}`, 40)}`,
    isSearched: id % 10 !== 0,
  }));
  const firms = [...new Set(jobs.map(({ firm }) => firm))];
  const advice = range(60).map((n): parts.Anchor => [`/advice/${slugOf(words(`advice ${n}`, 4))}-${n}`, `Advice ${n}`]);
  const frame = {
    header: list("menu", [
      ["/search", "Find a job"],
      ["/employers", "Employers"],
      ["/advice", "Career advice"],
      ["/login", "Sign in"],
    ]),
    footer: list(
      "towns",
      range(40).map((n) => [`/jobs-in/town-${n}`, `Jobs in town ${n}`]),
    ),
  };
  const rowsOf = (some: typeof jobs, from?: number): string =>
    `<ol class="results">${some
      .map(({ id, title, firm, town }, at) => {
        const href = `/job/${id}/${slugOf(title)}${from === undefined ? "" : `?rank=${from + at}`}`;
        return `<li class="result"><h3>${link([href, title])}</h3><span>${firm}</span> <span>${town}</span> ${link([`/saved/add?job=${id}`, "Save"])}</li>`;
      })
      .join("")}</ol>`;
  const shown = (title: string, main: string, head = ""): string =>
    page(title, `<h1>${title}</h1>${main}`, { ...frame, head });

  function answer({ pathname: path, searchParams: query }: URL): Reply | undefined {
    const [, part = "", name = ""] = path.split("/");
    const [firm, town] = [jobs.filter((job) => job.firm === name), jobs.filter((job) => job.town === name)];
    if (path === "/") return { leads: "/", body: shown("Workbench", prose("jobs", 1)) };
    if (part === "saved") return { ...parts.redirect("/"), acts: true };
    if (path === "/advice") return { body: shown("Career advice", list("guides", advice)) };
    if (part === "advice") return { body: shown(capital(name), `<article>${prose(path, 5)}</article>`) };
    if (path === "/employers") {
      const all = firms.map((one): parts.Anchor => [`/employers/${one}`, one]);
      return { leads: path, body: shown("Employers", list("firms", all)) };
    }
    if (part === "employers") return { leads: path, body: shown(name, prose(name, 1) + rowsOf(firm)) };
    if (part === "jobs-in") return { body: shown(`Jobs in ${name}`, rowsOf(town.filter((job) => job.isSearched))) };
    if (path === "/search") {
      const from = Number(query.get("start"));
      const all = jobs.filter(({ isSearched }) => isSearched);
      const { rows, pager } = paged(all, from / 15 + 1, 15, (other) => `/search?start=${15 * (other - 1)}`);
      return { leads: `search ${from}`, body: shown("Jobs", rowsOf(rows, from) + pager) };
    }
    const job = part === "job" ? jobs.find(({ id }) => `${id}` === name) : undefined;
    if (!job) return undefined;
    const { id, title } = job;
    const posting = { "@type": "JobPosting", title, hiringOrganization: job.firm, datePosted: "2026-05-04" };
    const similar = list("similar", [[`/job/${id - 4000}/expired`, "A similar job"]]);
    const main = `<p>${link([`/employers/${job.firm}`, job.firm])}, ${job.town}. Full time.</p>${prose(`job ${id}`, 3)}<button>Apply now</button>${similar}`;
    const head = parts.canonical(`/job/${id}/${slugOf(title)}`) + jsonLd(posting);
    return { wanted: `${id}`, body: shown(title, main, head) };
  }
  return { name: "job board", start: "/", pageTypes: ["JOB_POSTING"], wanted: size, answer };
}

/**
 * A blog whose recipes, essays and categories all lie at the top level. Its only full list goes from one page to the
 * next, its sitemap lacks the newest third, and a run of 25 posts has no recipe.
 */
export function foodBlog(seed: number, size = 200): Site {
  const posts = range(size).map((n) => {
    const title = capital(`${words(`${seed} post ${n}`, 4)} ${"abcdefghijklmnopqrstuvwxyz"[n % 26]}${n}`);
    const isRecipe = (n < 90 || n >= 115) && draw(`${seed} kind ${n}`, 5) > 0;
    return { n, title, isRecipe, path: `/${slugOf(title)}/`, topic: `/topic-${draw(`${seed} topic ${n}`, 9)}/` };
  });
  const header = list("menu", [
    ["/about/", "About"],
    ...range(9).map((n): parts.Anchor => [`/topic-${n}/`, `Topic ${n}`]),
  ]);
  function listed(base: string, all: typeof posts, number: number): string {
    const teasers = all
      .slice(8 * (number - 1), 8 * number)
      .map(({ path, title }) => `<div class="entry"><h2>${link([path, title])}</h2><p>${words(path, 20)}</p></div>`);
    const older = 8 * number < all.length ? link([`${base}page/${number + 1}/`, "Older posts"]) : "";
    return page("Crumbs", `<h1>Crumbs</h1>${teasers.join("")}<p>${older}</p>`, { header });
  }

  function answer(url: URL): Reply | undefined {
    const [, path = "", number = "1"] = /^(.*?\/)(?:page\/(\d+)\/)?$/.exec(url.pathname) ?? [];
    const older = posts.slice(size / 3).map((post) => post.path);
    if (url.pathname === "/sitemap.xml") return parts.xml(parts.sitemap(url, older));
    if (path === "/") return { leads: `/ ${number}`, body: listed("/", posts, Number(number)) };
    if (path === "/about/") return { body: page("About", `<h1>About</h1>${prose("about", 2)}`, { header }) };
    const ofTopic = posts.filter(({ topic }) => topic === path);
    if (ofTopic.length > 0) return { body: listed(path, ofTopic, Number(number)) };
    const post = posts.find((one) => one.path === path || path === `${one.path}print/`);
    if (!post) return undefined;
    const { n, title, isRecipe } = post;
    const ingredients = range(5).map((at) => `${50 * (at + 1)} g ${words(`${n} ${at}`, 1)}`);
    const card = `<h2>Ingredients</h2><ul><li>${ingredients.join("<li>")}</ul><h2>Method</h2>${prose(`method ${n}`, 2)}`;
    const tools = list("tools", [
      [`${post.path}print/`, "Print"],
      [`${post.path}?share=email`, "Email"],
    ]);
    const markup = isRecipe
      ? { "@type": "Recipe", name: title, recipeIngredient: ingredients }
      : { "@type": "BlogPosting", headline: title };
    const main = `<article><h1>${title}</h1>${prose(post.path, 3)}${isRecipe ? card : ""}</article>${tools}`;
    const head = parts.canonical(post.path) + jsonLd(markup);
    return { wanted: isRecipe ? post.path : undefined, body: page(title, main, { header, head }) };
  }
  const wanted = posts.filter(({ isRecipe }) => isRecipe).length;
  return { name: "food blog", start: "/", pageTypes: ["RECIPE"], wanted, answer };
}
