// The build fills these in, from the files in locales/.

interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
  dir: "ltr" | "rtl";
}

/** English comes first. */
declare const LANGUAGES: [Language, ...Language[]];

/** What the page says, in English, if no catalogue loads. */
declare const NO_CATALOGUE: string;

/** Stands in the name of every compiled catalogue. */
declare const CATALOGUE_HASH: string;
