import type { Raw } from "../../fields/field.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isMap } from "../facts/places.ts";

type Point = { latitude: string; longitude: string };

const LATITUDE = String.raw`(?<latitude>-?\d\d?\.\d{3,15})`;
const LONGITUDE = String.raw`(?<longitude>-?\d{1,3}\.\d{3,15})`;
const COMMA = "(?:,|%2C)(?:\\+|%20)?";
/** How the addresses of maps give a point. A marker's comes before the view's centre, which may lie beside it. */
const IN_ADDRESS = [
  `!3d${LATITUDE}!4d${LONGITUDE}`,
  `mlat=${LATITUDE}&mlon=${LONGITUDE}`,
  `(?:^geo:|[?&](?:q|query|destination|daddr|markers?)=)${LATITUDE}${COMMA}${LONGITUDE}`,
  `(?:/@|[?&](?:ll|center)=)${LATITUDE}${COMMA}${LONGITUDE}`,
  `!2d${LONGITUDE}!3d${LATITUDE}`,
  `#map=\\d\\d?/${LATITUDE}/${LONGITUDE}`,
].map((source) => new RegExp(source, "i"));
/** In degrees, about 200 m: a link and an embedded map of one place differ by less. */
const SAME_PLACE = 0.002;
/** In characters. */
const MAX_ADDRESS = 2000;

function pointsInMaps(page: Page): Partial<Point>[] {
  return [...page.elementsByName("a"), ...page.elementsByName("iframe"), ...page.elementsByName("img")].flatMap(
    (element) => {
      const address = (element.attribute("href") ?? element.attribute("src") ?? "").slice(0, MAX_ADDRESS);
      const point = isMap(address) && IN_ADDRESS.map((form) => form.exec(address)?.groups).find(Boolean);
      return point ? [point] : [];
    },
  );
}

function pointsInAttributes(page: Page): Partial<Point>[] {
  return ["data-lat", "data-latitude"].flatMap((name) =>
    page.elementsWithAttribute(name).map((element) => ({
      latitude: element.attribute(name),
      longitude: ["data-lng", "data-lon", "data-longitude"].map((other) => element.attribute(other)).find(Boolean),
    })),
  );
}

/** The point that the page's maps show, unless they show several. */
const pointOf = perPage((page: Page): Partial<Point> | undefined => {
  const points = [...pointsInAttributes(page), ...pointsInMaps(page)].filter((one) => one.latitude && one.longitude);
  const [first] = points;
  const isApart = (point: Partial<Point>, axis: keyof Point): boolean =>
    Math.abs(Number(point[axis]) - Number(first?.[axis])) > SAME_PLACE;
  return points.some((point) => isApart(point, "latitude") || isApart(point, "longitude")) ? undefined : first;
});

export function mappedDegrees(page: Page, axis: keyof Point): Raw[] {
  const text = pointOf(page)?.[axis];
  return text ? [{ text }] : [];
}
