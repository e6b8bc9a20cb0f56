// The build fills these in, from the files in locales/.

interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
  dir: "ltr" | "rtl";
}

/** English comes first. */
declare const LANGUAGES: [Language, ...Language[]];

/** Stands in the name of every compiled catalogue. */
declare const CATALOGUE_HASH: string;
