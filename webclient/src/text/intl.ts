// The browser's formats for a language. They are slow to make, so each is made once.

function madeOnce<Options, Format>(
  Kind: new (locale?: string | string[], options?: Options) => Format,
): (locale?: string | string[], options?: Options) => Format {
  const made = new Map<string, Format>();
  return (locale, options) => {
    const key = JSON.stringify([locale, options]);
    const format = made.get(key) ?? new Kind(locale, options);
    made.set(key, format);
    return format;
  };
}

export const intl = {
  getNumberFormat: madeOnce<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
  getDateTimeFormat: madeOnce<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat),
  getPluralRules: madeOnce<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
  getListFormat: madeOnce<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat),
};

/** Numbers and dates follow the reader's region too. Digits stay those on the cards. */
export function localeOf({ tag }: Language): string {
  const own = navigator.languages.find((known) => known.split("-")[0] === tag.split("-")[0]);
  const region = /-([A-Z]{2}|\d{3})\b/.exec(own ?? "")?.[1];
  return String(new Intl.Locale(tag, { region, numberingSystem: "latn" }));
}

/** The first of each kind loads the browser's data for it, which takes a slow phone 50 ms. */
export function prepareFormats(language: Language): void {
  for (const get of [intl.getNumberFormat, intl.getPluralRules, intl.getListFormat]) get(localeOf(language));
}
