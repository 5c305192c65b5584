import type { Element } from "../html/nodes.ts";

/** The initial context: https://www.w3.org/2011/rdfa-context/rdfa-1.1 */
const PREFIXES = new Map(
  Object.entries({
    cc: "http://creativecommons.org/ns#",
    csvw: "http://www.w3.org/ns/csvw#",
    ctag: "http://commontag.org/ns#",
    dc: "http://purl.org/dc/terms/",
    dc11: "http://purl.org/dc/elements/1.1/",
    dcat: "http://www.w3.org/ns/dcat#",
    dcterms: "http://purl.org/dc/terms/",
    foaf: "http://xmlns.com/foaf/0.1/",
    gr: "http://purl.org/goodrelations/v1#",
    grddl: "http://www.w3.org/2003/g/data-view#",
    ical: "http://www.w3.org/2002/12/cal/icaltzd#",
    ma: "http://www.w3.org/ns/ma-ont#",
    og: "http://ogp.me/ns#",
    org: "http://www.w3.org/ns/org#",
    owl: "http://www.w3.org/2002/07/owl#",
    prov: "http://www.w3.org/ns/prov#",
    qb: "http://purl.org/linked-data/cube#",
    rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    rdfa: "http://www.w3.org/ns/rdfa#",
    rdfs: "http://www.w3.org/2000/01/rdf-schema#",
    rev: "http://purl.org/stuff/rev#",
    rif: "http://www.w3.org/2007/rif#",
    rr: "http://www.w3.org/ns/r2rml#",
    schema: "http://schema.org/",
    sd: "http://www.w3.org/ns/sparql-service-description#",
    sioc: "http://rdfs.org/sioc/ns#",
    skos: "http://www.w3.org/2004/02/skos/core#",
    skosxl: "http://www.w3.org/2008/05/skos-xl#",
    v: "http://rdf.data-vocabulary.org/#",
    vcard: "http://www.w3.org/2006/vcard/ns#",
    void: "http://rdfs.org/ns/void#",
    wdr: "http://www.w3.org/2007/05/powder#",
    wdrs: "http://www.w3.org/2007/05/powder-s#",
    xhv: "http://www.w3.org/1999/xhtml/vocab#",
    xml: "http://www.w3.org/XML/1998/namespace",
    xsd: "http://www.w3.org/2001/XMLSchema#",
  }),
);
const TERMS = new Map([
  ["describedby", "http://www.w3.org/2007/05/powder-s#describedby"],
  ["license", "http://www.w3.org/1999/xhtml/vocab#license"],
  ["role", "http://www.w3.org/1999/xhtml/vocab#role"],
]);

/** A vocabulary's IRI is repeated in every name made from it. */
const MAX_IRI_LENGTH = 256;

/** What an element's names mean: its own declarations, over those of the elements around it. */
export interface Naming {
  vocabulary?: string;
  prefixes?: Map<string, string>;
  outer?: Naming;
}

export function namingAt(element: Element, outer: Naming): Naming {
  const vocabulary = element.attribute("vocab")?.trim();
  const prefixes = declaredPrefixes(element);
  if (vocabulary === undefined && prefixes.size === 0) return outer;
  if (vocabulary === undefined) return { vocabulary: outer.vocabulary, prefixes, outer };
  // Names are appended to the vocabulary, and pages leave out its last slash.
  const iri = vocabulary.replace(/\.org$/, ".org/");
  return { vocabulary: iri.length <= MAX_IRI_LENGTH ? iri : undefined, prefixes, outer };
}

function declaredPrefixes(element: Element): Map<string, string> {
  const prefixes = new Map<string, string>();
  const declare = (prefix: string, iri: string): void => {
    if (iri.length <= MAX_IRI_LENGTH) prefixes.set(prefix.toLowerCase(), iri);
  };
  // RDFa 1.0 declared prefixes as XML namespaces, which pages do on the root element.
  if (element.name === "html") {
    for (const { name, value } of element.attributeNodes())
      if (name.startsWith("xmlns:")) declare(name.slice(6), value);
  }
  const words = element.attribute("prefix")?.match(/\S+/g) ?? [];
  words.forEach((word, index) => {
    const iri = words[index + 1];
    if (iri && word.endsWith(":")) declare(word.slice(0, -1), iri);
  });
  return prefixes;
}

/** The IRI of a prefixed name such as "dc:title", when its prefix is known. */
export function expandPrefixed(name: string, naming: Naming): string | undefined {
  const colon = name.indexOf(":");
  if (colon < 0 || name.startsWith("//", colon + 1)) return undefined;
  const prefix = name.slice(0, colon).toLowerCase();
  let iri: string | undefined;
  for (let at: Naming | undefined = naming; at && !iri; at = at.outer) iri = at.prefixes?.get(prefix);
  iri ??= PREFIXES.get(prefix);
  return iri && iri + name.slice(colon + 1);
}

/** The IRI of a type or property, which may be a term, a prefixed name or an IRI. */
export function expandName(name: string, naming: Naming): string | undefined {
  if (name.includes("://")) return name;
  if (name.includes(":")) return expandPrefixed(name, naming);
  return naming.vocabulary ? naming.vocabulary + name : TERMS.get(name.toLowerCase());
}
