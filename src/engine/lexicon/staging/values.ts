export const values = {
  en: {},
};
