// biome-ignore-all lint/complexity/useArrowFunction: the page for browsers that are too old uses this, so it is ES5

function withPrefix(prefix: string): Language[] {
  return LANGUAGES.filter(function (language) {
    return `${language.tag.toLowerCase()}-`.indexOf(`${prefix}-`) === 0;
  });
}

/** The first of some language tags that has a catalogue, in any region or script, or else English. */
export function bestLanguage(tags: readonly string[]): Language {
  var matches = tags.reduce(function (found: Language[], typed) {
    var tag = String(typed).trim().toLowerCase().replace(/_/g, "-");
    return found.concat(withPrefix(tag), withPrefix(tag.replace(/-.*/, "")));
  }, []);
  return matches[0] || LANGUAGES[0];
}
