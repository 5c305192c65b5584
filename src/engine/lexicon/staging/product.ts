export const product = {
  en: {},
};
