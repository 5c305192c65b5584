import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { rawOf, readRaw } from "../../fields/reading.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { closest, lineageOf } from "../../page/visible/lineage.ts";
import type { Definition } from "../../page-types/definition.ts";
import { cutsFor } from "../induce/cuts.ts";
import { type Label, MAX_TAUGHT, type Place, rowAround, type Teacher } from "../induce/label.ts";
import { nodesByNumber } from "./pruning.ts";

/** A model's word that a field is at these nodes of a pruned page. */
export interface Pick {
  page: number;
  field: string;
  nodes: number[];
  /** The part of the node's text that is the value. It counts only if the node does show it. */
  text: string | null;
}

/** A model points and the page speaks: every value is read from its node, so none can be invented. */
export function modelTeacher(pages: readonly Page[], picks: readonly Pick[]): Teacher {
  return (page: Page, { fields, list }: Definition): Label[] => {
    const picked = (field: ValueField): { nodes: Node[]; text: string | null } => {
      const pick = picks.find((one) => pages[one.page] === page && one.field === field.name);
      const nodes = [...new Set(pick?.nodes.slice(0, MAX_TAUGHT))].flatMap(
        (number) => nodesByNumber(page).get(number) ?? [],
      );
      return { nodes: nodes.filter((node) => !isUnseen(node)), text: pick?.text ?? null };
    };

    const ofPage = fields
      .filter((field) => "kind" in field)
      .map((field) => {
        const { nodes, text } = picked(field);
        const holders = field.form || nodes.length < 2 ? nodes : around(nodes);
        return { field, places: holders.flatMap((node) => placeAt(field, node, text, page)) };
      });

    const columns = (list?.record.fields ?? []).map((field) => ({ field, nodes: picked(field).nodes }));
    const [fullest = []] = columns.map(({ nodes }) => nodes).sort((a, b) => b.length - a.length);
    const rows = fullest.length > 1 ? fullest.flatMap((cell) => rowAround(cell, fullest) ?? []) : [];
    const ofRows = rows.flatMap((row) =>
      columns.map(({ field, nodes }) => {
        const cell = nodes.find((node) => contains(row, node));
        return { field, row, places: cell ? placeAt(field, cell, null, page) : [] };
      }),
    );
    return [...ofPage, ...ofRows].filter(({ places }) => places.length > 0);
  };
}

/** The innermost element that holds all the nodes. */
function around(nodes: Node[]): Element[] {
  const holders = nodes[0] ? lineageOf(nodes[0]) : [];
  return holders.filter((holder) => nodes.every((node) => contains(holder, node))).slice(0, 1);
}

function placeAt(field: ValueField, picked: Node, text: string | null, page: Page): Place[] {
  const { kind } = field;
  const node = kind.type === "URL" ? addressAt(picked) : picked;
  if (!node) return [];
  const part = text === null ? null : (readRaw(kind, { text }, page).value as Scalar | null);
  if (part !== null && cutsFor({ field }, { node, value: part }, page).length > 0) return [{ node, value: part }];
  // If the model meant a part that cannot be cut out, the whole node is not the value either.
  const whole = text === null || kind.type === "URL" ? (readRaw(kind, rawOf(node), page).value as Scalar | null) : null;
  return whole === null ? [] : [{ node, value: whole }];
}

function addressAt(node: Node): Node | undefined {
  const holder = closest(node, ["img", "a"]);
  return holder?.attributeNodes().find(({ name }) => name === (holder.name === "img" ? "src" : "href"));
}
