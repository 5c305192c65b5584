import { expect, test } from "vitest";
import { jsonLd, read } from "../extraction/pages.ts";

test.each([
  ["<p>Tickets £20 (£2 booking fee)</p>", { price: 20 }],
  ["<p>Tickets: £20 including booking fee</p>", { price: 20 }],
  ["<p>Price: £20, with a £5 donation</p>", { price: 20 }],
  ["<p>Tickets: £20</p><p>Save £5 with early booking</p>", { price: 20 }],
  ["<p>Tickets: £20</p><p>Programme £3</p>", { price: 20 }],
  ["<p>Tickets: £20, children £8</p>", { price: 8 }],
  ["<p>Students £8</p><p>Adults £20</p>", { price: 8 }],
  ["<p>Early bird £8 sold out</p><p>Standard £20</p>", { price: 20 }],
  ["<p>Tickets: £20 (£5 deposit)</p>", { price: 20 }],
  ["<p>Tickets: £20 includes a £5 gift</p>", { price: 20 }],
  ["<p>Tickets: Free with £18 museum ticket</p>", { price: 18 }],
  ["<p>Tickets: Standard £20, with student card £12</p>", { price: 12 }],
  ["<p>Date: May 4, 2024 - 7:00 PM - 9:00 PM</p>", { end_date: "2024-05-04T21:00:00" }],
  ["<p>Tickets: Free (drinks from £3)</p>", { price: 0 }],
  ["<p>Date: 12, 13 and 14 May 2024</p>", { start_date: "2024-05-12" }],
  ["<p>Date: 4 May 2024 at 7:30 in the evening</p>", { start_date: "2024-05-04T19:30:00" }],
  ["<p>Date: Moved from 2 March 2024 to 4 May 2024</p>", { start_date: null, end_date: null }],
  ["<p>Date: 4 - 6 May 2024, 9am - 5pm</p>", { start_date: "2024-05-04T09:00:00", end_date: "2024-05-06T17:00:00" }],
  ["<p>Date: 4 May 2024, 7 - 9pm</p>", { start_date: "2024-05-04T19:00:00", end_date: "2024-05-04T21:00:00" }],
  ["<p>Date: 28.04.–13.05.2024</p>", { start_date: "2024-04-28", end_date: "2024-05-13" }],
  ["<h2><span>4 May 2024 @ 7:30 pm</span> - <span>9:30 pm</span></h2>", { end_date: "2024-05-04T21:30:00" }],
  ["<p>4 May 2024</p><p>The first gala was held on</p><p>12 March 2019</p>", { start_date: "2024-05-04" }],
  ["<p>Prize pool: £5,000</p>", { price: null }],
  ["<p>Rescheduled from 2 March 2024</p><p>4 May 2024</p>", { start_date: "2024-05-04" }],
  ["<p>Early bird ends 1 April 2024</p><p>4 May 2024</p>", { start_date: "2024-05-04" }],
  ["<p>Through the Looking Glass, 4 May 2024</p>", { start_date: "2024-05-04" }],
  ["<p>Until 4 May 2024</p>", { start_date: null, end_date: "2024-05-04" }],
  ["<p>Book by 1 April 2024</p><p>4 May 2024</p>", { start_date: "2024-05-04" }],
  ["<p><s>2 March 2024</s></p><p>4 May 2024</p>", { start_date: "2024-05-04" }],
  ["<p><del>2 March 2024</del> <b>4 May 2024</b></p>", { start_date: "2024-05-04" }],
  ["<p><s>2 March 2024</s></p><p>Postponed</p>", { start_date: null }],
  ["<p><b>Sat</b> 4 <b>May</b> 2024 <del>£20</del> £15</p>", { start_date: "2024-05-04" }],
  ["<div class='category-strikes'><p>4 May 2024</p></div>", { start_date: "2024-05-04" }],
])("an event with %s gives %j", (html, values) => {
  expect(read(`<h1>Spring Gala</h1>${html}`, [], "EVENT").values).toMatchObject(values);
});

test.each([
  ["<p>Happy hour: Friday 5pm-7pm</p><p>Mon-Fri 9am-11pm</p>", { opening_hours: ["Mon-Fri 9am-11pm"] }],
  ["<p>Find us at 12 High Street, Leeds LS1 4AB</p>", { address: "12 High Street, Leeds LS1 4AB" }],
  ["<p>Tel: 0113 496 0000 (9-17)</p>", { telephone: "0113 496 0000" }],
  ["<p>Phone: +33 1 42 68 53 00 Hours: 9-5</p>", { telephone: "+33 1 42 68 53 00" }],
  ["<p>Phone: +44 113 496 0000: reception</p>", { telephone: "+44 113 496 0000" }],
  ["<p>Tel: 0113 496 0000 24 hours</p>", { telephone: "0113 496 0000" }],
  ["<p>Tel: +44 (0)113 496 0000 9am-5pm</p>", { telephone: "+44 (0)113 496 0000" }],
  [jsonLd("Restaurant", { geo: { latitude: 151.21, longitude: -33.86 } }), { latitude: null, longitude: null }],
  [jsonLd("Restaurant", { geo: { latitude: "", longitude: -1.55 } }), { latitude: null, longitude: null }],
  ["<p>Food hygiene rating: 5 out of 5 stars</p>", { rating: null }],
])("a business with %s gives %j", (html, values) => {
  expect(read(`<h1>Rose Cafe</h1>${html}`, [], "LOCAL_BUSINESS").values).toMatchObject(values);
});

test.each([
  ["<p>Average salary in Leeds: £38,000 a year</p>", { salary: null }],
  ["<p>Equity: £10,000 - £20,000</p>", { salary: null }],
  ["<p>£5,000 - £8,000 sign-on bonus</p>", { salary: null }],
  ["<p>£35,000 - £40,000 plus bonus</p>", { salary_min: 35000, salary_max: 40000 }],
  ["<p>Salary: Competitive + £2,000 sign-on bonus</p>", { salary_min: null, salary_max: null }],
  ["<p>Salary: Car + £45,000</p>", { salary_min: 45000 }],
  ["<h2>Similar jobs</h2><p>£30,000 a year</p>", { salary: null, salary_min: null, salary_period: null }],
  ["<p>Night shifts pay an extra $2 per hour.</p>", { salary: null }],
  ["<p>We pay $200 a month towards your health insurance.</p>", { salary: null }],
  ["<p>Salary: Weekly pay, $19 - $21</p>", { salary_min: 19, salary_period: null }],
  ["<p>Remote (Europe)</p>", { remote: true }],
  ["<p>Remote / Hybrid</p>", { remote: false }],
  ["<p>Remote, 2 days a week</p>", { remote: null }],
  ["<p>We will write to all who applied once the position is filled.</p>", { closed: null }],
  ["<p>Posted: 4 March 2024</p><p>Posted: 9 March 2024</p>", { publish_date: null }],
  ["<p>Posted 3 days ago, closes 4 May 2027</p>", { publish_date: null }],
  ["<p>Open until the position is filled</p>", { closed: null }],
  ["<dl><dt>Remote<dd>Not available</dl>", { remote: null }],
  ["<p>Remote sensing</p>", { remote: null }],
  ["<label><input type='radio'> <b>This job has expired</b></label>", { closed: null }],
  ["<p>Remote interview</p>", { remote: null }],
])("a job with %s gives %j", (html, values) => {
  expect(read(`<h1>Data Analyst</h1><p>Location: Leeds</p>${html}`, [], "JOB_POSTING").values).toMatchObject(values);
});

test.each([
  [{ minValue: 50, maxValue: 60 }, "$50k - $60k", { salary_min: null, salary_max: null }],
  [{ minValue: 49_800, maxValue: 60_000 }, "$50k - $60k", { salary_min: 49_800, salary_currency: "CAD" }],
  [{ value: 4000, unitText: "YEAR" }, "$4,000 a month", { salary_min: 4000, salary_period: null }],
  [{ value: 30_000, unitText: "YEAR" }, "$2,500 a month", { salary_min: 30_000, salary_period: "YEAR" }],
  [{ value: 30_000 }, "£30,000", { salary_min: 30_000, salary_currency: null }],
  [{ value: 50_000, unitText: "MONTH" }, "Competitive", { salary_min: 50_000, salary_period: null }],
  [{ minValue: 60_000, maxValue: 50_000 }, "Competitive", { salary_min: null, salary_max: null }],
  [{ minValue: 1, maxValue: 999_999 }, "Competitive", { salary_min: null, salary_max: null }],
])("pay of %j in markup, shown as %j, gives %j", (value, shown, values) => {
  const markup = jsonLd("JobPosting", { title: "Baker", baseSalary: { currency: "CAD", value } });
  expect(read(`${markup}<h1>Baker</h1><p>Salary: ${shown}</p>`, [], "JOB_POSTING").values).toMatchObject(values);
});

test.each([
  ["Leeds", true],
  ["Leeds (Hybrid)", null],
])("a job that markup calls remote, in %j, gives %j", (place, remote) => {
  const markup = jsonLd("JobPosting", { title: "Baker", jobLocationType: "TELECOMMUTE" });
  expect(read(`${markup}<h1>Baker</h1><p>Location: ${place}</p>`, [], "JOB_POSTING").values.remote).toBe(remote);
});

test("a fact that only the page shows claims no more than 0.9", () => {
  const html = "<title>Baker</title><h1>Baker</h1><p>Salary: <b class='salary'>£30,000 a year</b></p>";
  expect(read(html, [], "JOB_POSTING").why("salary")).toMatchObject({ status: "VALID", confidence: 0.9 });
});

test("markup stands where only another item's card shows its value", () => {
  const markup = jsonLd("Recipe", { name: "Leek soup", totalTime: "PT30M" });
  const html = `${markup}<h1>Leek soup</h1><h2>More recipes</h2><p><a href="/stew">30 mins</a></p>`;
  expect(read(html, [], "RECIPE").values.total_minutes).toBe(30);
});

test("a job's place may stand in brackets after its company", () => {
  const { values } = read("<h1>Data Analyst</h1><p>Corvo Systems (Dayton, OH)</p>", [], "JOB_POSTING");
  expect(values).toMatchObject({ company: "Corvo Systems", location: "Dayton, OH" });
});

test("a link to the jobs of a town does not place this one", () => {
  const html = '<h1>Data Analyst</h1><p>More jobs in <a href="/york">York, UK</a></p>';
  expect(read(html, [], "JOB_POSTING").values.location).toBeNull();
});

test("markup's stand-in is not given where the page captions another value", () => {
  const event = jsonLd("Event", { name: "Spring Gala", offers: { price: "0" } });
  const priceWith = (html: string) => read(`${event}<h1>Spring Gala</h1>${html}`, [], "EVENT").values.price;
  expect(["<p>Tickets: £20</p>", "<p>Tickets: Free</p>", ""].map(priceWith)).toEqual([null, 0, 0]);

  const job = jsonLd("JobPosting", { title: "Welder", hiringOrganization: { name: "Example" } });
  const companyWith = (html: string) => read(`${job}<h1>Welder</h1>${html}`, [], "JOB_POSTING").values.company;
  expect(["<p>Company: Fenwick Ltd</p>", "<p>Recruiter: Ann Lee</p>"].map(companyWith)).toEqual([null, "Example"]);
});

test.each([
  [
    "<p>£31,000 a year</p><h3>Average salary for this job</h3><p class='salary'>£28,000 a year</p>",
    { salary_min: 31000 },
  ],
  ["<p>We help small firms to get paid on time, and moved £2,000,000 a year for them.</p>", { salary: null }],
  [
    "<p>We offer relocation help of £1,500. The pay for this role is £30,000 to £35,000 a year.</p>",
    { salary_min: 30000 },
  ],
  ["<dl><dt>Location</dt><dd>Leeds <button>Open map</button></dd></dl>", { location: "Leeds" }],
  ["<p><i>Location</i> <span>Leeds</span><span>Sales</span></p>", { location: "Leeds" }],
  ["<p>Salary: 42 000 \u200d–\u200d 50 000 GBP a year</p>", { salary_min: 42000, salary_max: 50000 }],
  ["<p>Company: <b>Health</b><span>Partners</span></p>", { company: "HealthPartners" }],
  ["<h3>Salary + bonus</h3><p>£90,000 - £110,000 per year</p>", { salary_min: 90000 }],
  ["<p>This role offers £90,000 - £110,000 per year, depending on experience.</p>", { salary_min: 90000 }],
  ["<p>Relocation bonus offered. We pay £5,000 on arrival.</p>", { salary: null }],
  ["<div class='commitment'>Full-time /</div>", { job_type: "Full-time" }],
  [
    `${jsonLd("JobPosting", { baseSalary: { currency: "GBP", value: { minValue: 48000, maxValue: 54000 } } })}
      <p>Salary: £55,000 – £62,000</p>`,
    { salary: null, salary_min: null, salary_max: null },
  ],
])("a posting with %s gives %j", (html, values) => {
  expect(read(`<h1>Welder</h1>${html}`, [], "JOB_POSTING").values).toMatchObject(values);
});

test("a job board's logo is not the title", () => {
  const html = '<title>Pastry lead - Workyard</title><h1><a href="/">Workyard</a></h1><h1>Pastry lead</h1>';
  expect(read(html, [], "JOB_POSTING").values.title).toBe("Pastry lead");
});
