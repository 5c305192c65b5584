export const article = {
  en: {
    /** The word for an author, as it is written in class names and addresses. */
    authorName: "author | authors",
  },
  de: { authorName: "autor | autorin | autoren | verfasser" },
  fr: { authorName: "auteur | auteurs" },
  es: { authorName: "autor | autores | periodista", writtenBy: "escribe" },
  pt: { authorName: "autor | autores" },
  it: { authorName: "autore | autori" },
  nl: { authorName: "auteur" },
  pl: { authorName: "autor" },
  cs: { authorName: "autor" },
  tr: { authorName: "yazar | yazarlar" },
  id: { authorName: "penulis" },
};
