export const facts = {
  en: {},
};
