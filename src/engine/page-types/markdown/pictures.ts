import { image } from "../../fields/url-kinds.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { sourcesOf } from "../../page/visible/pictures.ts";

const DECORATION = /(?:^|[\s_-])(?:avatar|icon|emoji|spinner|pixel|spacer)s?(?:$|[\s_-])/i;
/** In pixels. */
const LEAST_SIDE = 33;

/** The width and the height, where it states them. */
export function sidesOf(img: Element): number[] {
  return ["width", "height"].map((side) => Number(img.attribute(side))).filter((side) => side > 0);
}

/** The address of the picture that an `img` shows, unless that is an icon or a stand-in. */
export function pictureAt(img: Element, page: Page): string | undefined {
  const sides = sidesOf(img);
  const isSmall = sides.length > 0 && Math.max(...sides) < LEAST_SIDE;
  if (isSmall || DECORATION.test(img.attribute("class") ?? "")) return undefined;
  const readings = sourcesOf(img).map(({ address }) => image.read(address, page, true));
  return readings.flatMap((reading) => (reading.status === "VALID" ? String(reading.value) : []))[0];
}
