import { Parser } from "htmlparser2";
import { Comment, Document, Element, type ParentNode, Text } from "../../src/engine/html/nodes.ts";
import { append } from "../../src/engine/html/open-elements.ts";
import { Page } from "../../src/engine/html/page.ts";

/** Stands in for a processing instruction, which HTML reads as a comment too. */
export class Instruction extends Comment {}

const INTERNAL_DTD = /<!DOCTYPE[^[>]*\[.*?\]>/s;

/** An XML document in the engine's nodes, with names in lower case as the engine has them. */
export function xmlPage(xml: string): Page {
  const document = new Document();
  let current: ParentNode = document;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const ordinary = Object.entries(attributes).filter(([key]) => !/^xmlns(:|$)/.test(key));
        const element = new Element(name, ordinary.flat());
        append(current, element);
        current = element;
      },
      onclosetag() {
        current = current.parent ?? document;
      },
      ontext(data) {
        const last = current.children.at(-1);
        if (last?.kind === "text") last.data += data;
        else if (current !== document) append(current, new Text(data));
      },
      oncomment: (data) => append(current, new Comment(data)),
      onprocessinginstruction(name, data) {
        if (name !== "?xml" && !name.startsWith("!")) append(current, new Instruction(data.slice(name.length).trim()));
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(xml.replace(INTERNAL_DTD, "").replace(/\r\n?/g, "\n"));
  return new Page(document, "about:blank");
}
