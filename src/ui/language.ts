import browser from "webextension-polyfill";

export type Language = "ja" | "en";

export const language: Language = browser.i18n.getUILanguage().startsWith("ja") ? "ja" : "en";

/** Picks a screen's text. Both languages stand side by side, and a missing translation is a type error. */
export function localize<Text>(text: { ja: Text; en: NoInfer<Text> }): Text {
  return text[language];
}

export const formatNumber: (value: number) => string = new Intl.NumberFormat(language).format;
