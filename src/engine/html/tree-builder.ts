import { Parser } from "htmlparser2";
import { type ChildNode, Document, Element, type ParentNode, Text } from "./nodes.ts";

export function buildTree(source: string): Document {
  const document = new Document();
  let current: ParentNode = document;
  const append = (node: ChildNode): void => {
    node.parent = current;
    current.children.push(node);
  };
  new Parser({
    onopentag(name, attributes) {
      const element = new Element(name, Object.entries(attributes).flat());
      append(element);
      current = element;
    },
    onclosetag() {
      current = current.parent ?? document;
    },
    ontext(data) {
      const last = current.children.at(-1);
      if (last?.kind === "text") last.data += data;
      else append(new Text(data));
    },
  }).end(/<(html|body)/i.test(source) ? source : `<html><head></head><body>${source}`);
  return document;
}
