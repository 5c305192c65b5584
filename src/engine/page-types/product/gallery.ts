import { image } from "../../fields/url-kinds.ts";
import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { linkAround } from "../../page/visible/lineage.ts";
import { PICTURE_FILE, SIZE, sourcesOf } from "../../page/visible/pictures.ts";
import { absoluteUrl } from "../../values/url.ts";

const NO_PICTURE = /^data:|logo|icon|sprite|badge|spinner|loading|placeholder|spacer|pixel|\.(?:svg|gif)(?:$|\?)/i;
/** Shopify serves the uploaded file at an address that has no size. */
const SHOPIFY = /\/cdn\/shop\/|\/\/cdn\.shopify\.com\//;
const SHOPIFY_SIZE =
  /_(?:(?:\d+|\{width\})x\d*|x\d+|small|compact|medium|large|grande)(?:_crop_[a-z]+)?(?:@\dx)?(?=\.\w+(?:$|\?))|&(?:width|height|crop)=[^&]*/g;

export interface Picture {
  element: Element;
  address: string;
  size: number;
}

/** What an `img` shows, at the largest size that the page offers. Undefined for an icon or a stand-in. */
export const pictureOf = perPageAnd((element: Element, page: Page): Picture | undefined => {
  const link = linkAround(element)?.attribute("href") ?? "";
  const linked = PICTURE_FILE.test(link) ? [{ address: link, size: SIZE.full }] : [];
  const sources = [...linked, ...sourcesOf(element)].filter(({ address }) => !NO_PICTURE.test(address));
  const { address: written = "", size = 0 } = sources.sort((a, b) => b.size - a.size || 0)[0] ?? {};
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
