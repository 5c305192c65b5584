export const article = {
  en: {},
  es: { writtenBy: "escribe" },
};
