import { describe, expect, it } from "vitest";
import { captioned } from "../../../src/engine/page-types/common/captions.ts";
import { sectionsUnder } from "../../../src/engine/page-types/common/sections.ts";
import { pageOf } from "../extraction/pages.ts";

const companies = (html) => captioned(pageOf(html), "employerCaption").map(({ text }) => text);

describe("captioned", () => {
  it.each([
    "<p>Company: Acme Ltd</p>",
    "<p>Place: Leeds | Company: Acme Ltd | Pay: good</p>",
    "<p><b>Company:</b> Acme <i>Ltd</i> <b>Place:</b> Leeds</p>",
    "<p><b>Company</b>: Acme Ltd<br>Leeds</p>",
    "<p>Company - Acme Ltd</p>",
    '<p>Company <a href="/a">Acme Ltd</a> since Monday</p>',
    '<p>Company: Acme Ltd (<a href="/a">view profile</a>)</p>',
    "<table><tr><td>Place:<br>Company:<td>Leeds<br>Acme Ltd</table>",
    "<dl><dt>Company<dd>Acme Ltd<dt>Place<dd>Leeds</dl>",
    "<table><tr><td>Company<td>:<td>Acme Ltd</table>",
    "<table><tr><th>Place<th>Company<th>Pay<tr><td>Leeds<td>Acme Ltd<td>good</table>",
    "<div><div>Company</div><div>Acme Ltd</div></div>",
    '<p><img alt="Company" src="c.png"> Acme Ltd</p>',
    "<p><svg><title>Company</title></svg> Acme Ltd</p>",
  ])("reads %s", (html) => expect(companies(html)).toEqual(["Acme Ltd"]));

  it.each([
    "<p><b>Company:</b> <b>Place:</b> Leeds</p>",
    "<p>Company:</p><p>Place: Leeds</p>",
    "<dl><dt>Company<dd><dt>Place<dd>Leeds</dl>",
    "<table><tr><td>Company</td><td></td></tr><tr><td>Place</td><td>Leeds</td></tr></table>",
    "<p>Company: <input> (optional)</p>",
    '<p><a href="/c">Company</a></p><p>Acme Ltd</p>',
    "<table><tr><th>Place<th>Company<tr><td>Leeds<td>Acme Ltd<tr><td>York<td>Elm Ltd</table>",
    "<p hidden>Company: Acme Ltd</p>",
  ])("finds no value in %s", (html) => expect(companies(html)).toEqual([]));
});

describe("sectionsUnder", () => {
  const under = (html) => sectionsUnder(pageOf(html), /^tools$/i).map(({ lines }) => lines.map(({ text }) => text));

  it.each([
    "<h2>Tools</h2><ul><li>Saw<li>Awl</ul><h2>Steps</h2><p>Cut",
    "<div><div><h2>Tools</h2></div><p>Saw<p>Awl</div><p>Cut",
    "<p><b>Tools:</b><br>Saw<br>Awl<br><b>Steps</b><br>Cut",
  ])("reads %s", (html) => expect(under(html)).toEqual([["Saw", "Awl"]]));
});
