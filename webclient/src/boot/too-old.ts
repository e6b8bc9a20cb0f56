// All that a browser gets which cannot run the app. It is ES5, and its page needs no styles.
import { bestLanguage } from "../text/best";

/** The sentence in each language, which the build takes from the catalogues. */
declare var TOO_OLD: Record<string, string>;

var linked = /[?&]lang=([\w-]*)/.exec(location.search) || [];
var language = bestLanguage([linked[1] || ""].concat(navigator.languages || [], navigator.language));
var sentence = document.createElement("p");

sentence.textContent = TOO_OLD[language.tag] || "";
sentence.style.cssText =
  "position:fixed;top:0;bottom:0;left:0;right:0;margin:0;padding:10%;overflow:auto;background:#0b1512;color:#fff;font:1.5em/1.4 sans-serif";
document.documentElement.lang = language.tag;
document.documentElement.dir = language.dir;
document.body.appendChild(sentence);
