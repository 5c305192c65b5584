export const learn = {
  en: {},
};
