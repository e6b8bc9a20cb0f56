// Fills in src/index.html.
import { hashedNameOf } from "./bundle.mjs";

const asHtml = (words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export function page(template, assets, firstScripts, catalogues) {
  // Without these links, a browser would learn of the app only from the boot script.
  const preloads = firstScripts.map((name) => `<link rel="modulepreload" href="/assets/${name}">`);
  // With no script there is no telling the reader's language.
  const needsScripts = [...catalogues].map(
    ([tag, messages]) => `<p lang="${tag}" dir="auto">${asHtml(messages.get("tooOld.needsScripts"))}</p>`,
  );
  return template
    .replace(/\{(\w+)\}/g, (_, entry) => hashedNameOf(entry, assets))
    .replace("<!-- preloads -->", preloads.join(""))
    .replace("<!-- needs scripts -->", needsScripts.join(""));
}
