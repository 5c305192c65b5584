import { hash } from "node:crypto";
import { withoutParameters, withoutTracking } from "../../../engine/values/tracking.ts";

/** As Shopify and WooCommerce choose a variant on its product's page. */
const VARIANT = /^(?:variant|variation_id|attribute_.+)$/i;
const PAGING = /^(?:page|paged|offset|start)$/i;

function without(address: string, unwanted: RegExp): string {
  return withoutParameters(withoutTracking(address), (name) => unwanted.test(name)).href;
}

/** The URL by which a page's item is known. */
export function itemUrlOf(url: string): string {
  return withoutTracking(url).href;
}

/** The same for a product that is kept as a whole, with its variants beside it. */
export function productUrlOf(url: string): string {
  return without(url, VARIANT);
}

/** The same for records without a page of their own, which may move between the pages of their list. */
export function listUrlOf(url: string): string {
  return without(url, PAGING).replace(/\/page\/\d+\/?(?=\?|$)/, "/");
}

export function digestOf(text: string): string {
  return hash("sha256", text).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

/** Links to one page differ in their scheme, their www and their last slash. */
export function urlIdOf(organizationId: string, url: string): string {
  return digestOf(
    `${organizationId} ${url.replace(/^https?:\/\/(?:www\.)?/, "").replace(/^([^?#]*)\/(?=\?|$)/, "$1")}`,
  );
}
