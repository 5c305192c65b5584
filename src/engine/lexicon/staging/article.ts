export const article = {
  en: {},
};
