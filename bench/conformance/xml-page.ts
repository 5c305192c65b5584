import { Parser } from "htmlparser2";
import { attributesFrom } from "../../src/engine/page/html/attributes.ts";
import { link } from "../../src/engine/page/html/linking.ts";
import { Comment, Document, Element, type ParentNode, Text } from "../../src/engine/page/html/nodes.ts";
import { Page } from "../../src/engine/page/html/page.ts";

/** A processing instruction: a leaf like a comment, but of a kind that HTML's trees never hold. */
export class Instruction extends Comment {
  constructor(data: string) {
    super(data);
    Object.assign(this, { kind: "processing-instruction" });
  }
}

const INTERNAL_DTD = /<!DOCTYPE[^[>]*\[.*?\]>/s;

/**
 * An XML document in the engine's nodes, with names in lower case as the engine has them. An element in a default
 * namespace gets a prefix, as a name test without one must not match it.
 */
export function xmlPage(xml: string): Page {
  const document = new Document();
  let current: ParentNode = document;
  const defaultNamespaces: (string | undefined)[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const ordinary = Object.entries(attributes).filter(([key]) => !/^xmlns(:|$)/.test(key));
        const namespace = attributes.xmlns ?? defaultNamespaces.at(-1);
        defaultNamespaces.push(namespace);
        const element = new Element(
          namespace && !name.includes(":") ? `default:${name}` : name,
          attributesFrom(ordinary),
        );
        link(current, element);
        current = element;
      },
      onclosetag() {
        defaultNamespaces.pop();
        current = current.parent ?? document;
      },
      ontext(data) {
        const last = current.lastChild;
        if (last?.kind === "text") last.data += data;
        else if (current !== document) link(current, new Text(data));
      },
      oncomment: (data) => link(current, new Comment(data)),
      onprocessinginstruction(name, data) {
        if (name !== "?xml" && !name.startsWith("!")) link(current, new Instruction(data.slice(name.length).trim()));
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(xml.replace(INTERNAL_DTD, "").replace(/\r\n?/g, "\n"));
  return new Page(document, "about:blank");
}
