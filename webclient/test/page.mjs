// What settings.ts asks of a browser as it loads, and a page's words. Import this before anything that needs either.
import "./reader.mjs";

globalThis.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
