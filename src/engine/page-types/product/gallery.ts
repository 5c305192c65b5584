import { image } from "../../fields/url-kinds.ts";
import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { childElementsOf } from "../../page/html/walking.ts";
import { linkAround } from "../../page/visible/lineage.ts";
import { absoluteUrl } from "../../values/url.ts";

/** Each zoom and each lazy loader has its own attribute for an address. */
const FULL_SIZE = /^data-.*(?:zoom|large|full|hi-?res|big|master)/;
const LAZY_SOURCE = /^data-(?!.*srcset).*(?:src|original|lazy|image)$/;
const PICTURE_FILE = /\.(?:jpe?g|png|webp|avif)(?:$|[?#])/i;
const NO_PICTURE = /^data:|logo|icon|sprite|badge|spinner|loading|placeholder|spacer|pixel|\.(?:svg|gif)(?:$|\?)/i;
/** One entry of a `srcset`. Its address may hold commas. */
const SRCSET_ENTRY = /([^\s,]\S*)\s+([\d.]+)[wx]\s*(?:,|$)/g;
/** Shopify serves the uploaded file at an address that has no size. */
const SHOPIFY = /\/cdn\/shop\/|\/\/cdn\.shopify\.com\//;
const SHOPIFY_SIZE =
  /_(?:(?:\d+|\{width\})x\d*|x\d+|small|compact|medium|large|grande)(?:_crop_[a-z]+)?(?:@\dx)?(?=\.\w+(?:$|\?))|&(?:width|height|crop)=[^&]*/g;

/** How much an address is known to show. A width in pixels ranks between the two. */
const SIZE = { shown: 0, full: Number.POSITIVE_INFINITY };

export interface Picture {
  element: Element;
  address: string;
  size: number;
}

function sizesOf(img: Element): [address: string, size: number][] {
  const sources = img.parent?.kind === "element" && img.parent.name === "picture" ? childElementsOf(img.parent) : [img];
  const link = linkAround(img)?.attribute("href") ?? "";
  const sizes: [string, number][] = PICTURE_FILE.test(link) ? [[link, SIZE.full]] : [];
  for (const { name, value } of img.attributeNodes()) {
    if (!value.includes("/") || /^[[{]/.test(value)) continue;
    if (FULL_SIZE.test(name)) sizes.push([value, SIZE.full]);
    else if (LAZY_SOURCE.test(name)) sizes.push([value, SIZE.shown]);
  }
  for (const source of sources) {
    const entries = (source.attribute("data-srcset") ?? source.attribute("srcset"))?.matchAll(SRCSET_ENTRY) ?? [];
    for (const [, address = "", size] of entries) sizes.push([address, Number(size)]);
  }
  return [...sizes, [img.attribute("src") ?? "", SIZE.shown]];
}

/** What an `img` shows, at the largest size that the page offers. Undefined for an icon or a stand-in. */
export const pictureOf = perPageAnd((element: Element, page: Page): Picture | undefined => {
  const sizes = sizesOf(element).filter(([address]) => address !== "" && !NO_PICTURE.test(address));
  const [written, size] = sizes.reduce((best, one) => (one[1] > best[1] ? one : best), sizes[0] ?? ["", 0]);
  const isShopify = SHOPIFY.test(written);
  const address = written && absoluteUrl(isShopify ? written.replace(SHOPIFY_SIZE, "") : written, page.baseUrl);
  return address ? { element, address, size: isShopify ? SIZE.full : size } : undefined;
});

/** A gallery shows a picture as a slide and again as a thumbnail. Each stays at its first place, in its largest size. */
export function withoutRepeats(pictures: Picture[]): Picture[] {
  const widthOf = ({ address, size }: Picture): number =>
    size || (/thumb|small/i.test(address) ? 0 : Number(/[_-](\d{2,4})x\d*\./.exec(address)?.[1] ?? 1000));
  const kept: Picture[] = [];
  for (const picture of pictures) {
    const at = kept.findIndex(({ address }) => image.same(address, picture.address));
    if (at < 0) kept.push(picture);
    else if (widthOf(picture) > widthOf(kept[at] as Picture)) kept[at] = picture;
  }
  return kept;
}
