export const HOUSE = {
  name: "House",
  description: "A house for sale.",
  fields: [
    { name: "price", kind: "MONEY", description: "The asking price." },
    { name: "bedrooms", kind: "INTEGER", description: "How many bedrooms it has." },
    { name: "agent_code", kind: "TEXT" },
  ],
};

export const houseValues = (n) => ({
  price: 250_000 + n * 12_500,
  bedrooms: 2 + (n % 4),
  agent_code: `KX-${7310 + n * 13}`,
});

/** An estate agent's page. Nothing on it names the agent's code, so only an example can find that. */
export function housePage(n, { code = "z1" } = {}) {
  const { price, bedrooms, agent_code } = houseValues(n);
  return `<!doctype html><html lang="en"><head><title>${n + 10} Mill Lane</title></head><body>
<header><nav><a href="/">Home</a> <a href="/buy">Buy</a> <a href="/sell">Sell</a></nav></header>
<main><h1>${n + 10} Mill Lane</h1>
<dl><dt>Price</dt><dd>£${price.toLocaleString("en")}</dd><dt>Bedrooms</dt><dd>${bedrooms}</dd>
<dt>Tenure</dt><dd>${n % 2 ? "Freehold" : "Leasehold"}</dd></dl>
<p>A house of ${1900 + n * 7} with a long garden, a short walk from the station and the shops.</p>
<p><span class="${code}">${agent_code}</span></p></main>
<footer>Hill and Dale, estate agents</footer></body></html>`;
}

export const houseUpload = (n, host = "homes.example") => ({ url: `https://${host}/homes/${n}`, html: housePage(n) });
