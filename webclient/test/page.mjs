// What settings.ts asks of a browser as it loads. Import this before anything that imports that.
globalThis.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
