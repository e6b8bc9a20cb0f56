// Runs before the app, in any browser at all, so it is ES5. It starts the app, or says why that cannot run.

/** The files to load, which the build names. */
declare var SCRIPTS: { headStart: string; app: string; polyfills: string; tooOld: string };

var assets = (document.querySelector("script") as HTMLScriptElement).src.replace(/[^/]*$/, "");

function run(name: string, type: string): void {
  var script = document.createElement("script");
  script.src = assets + name;
  script.type = type;
  script.async = false;
  document.head.appendChild(script);
}

// Chromium 87, Firefox 102 and Safari 16 are the first with all three, and the big screen needs nothing newer.
if ("TransformStream" in window && CSS.supports("inset", "0") && CSS.supports("overscroll-behavior", "none")) {
  if (!("timeout" in AbortSignal)) run(SCRIPTS.polyfills, "text/javascript");
  run(SCRIPTS.headStart, "module");
  run(SCRIPTS.app, "module");
} else {
  run(SCRIPTS.tooOld, "text/javascript");
}
