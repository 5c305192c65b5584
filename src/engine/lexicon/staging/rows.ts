export const rows = {
  en: {},
};
