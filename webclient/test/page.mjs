// What settings and sound ask of a browser as they load, and a page's words. Import this before anything that needs either.
import "./reader.mjs";

globalThis.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
globalThis.navigator ??= {};
globalThis.addEventListener = () => {};
