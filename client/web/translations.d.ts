// The build makes translations.js from po/: by language, each English text and its translation.
export const translations: Record<string, Record<string, string>>;
