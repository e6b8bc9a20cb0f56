// Runs before the app, in any browser at all, so it is ES5. It starts the app, or says why that cannot run.

/** The files to load, which the build names. */
declare var SCRIPTS: { app: string; polyfills: string; tooOld: string };

var assets = (document.querySelector("script") as HTMLScriptElement).src.replace(/[^/]*$/, "");

function run(name: string, type: string): void {
  var script = document.createElement("script");
  script.src = assets + name;
  script.type = type;
  script.async = false;
  document.body.appendChild(script);
}

function refuse(): void {
  run(SCRIPTS.tooOld, "text/javascript");
}

/** Chromium 87 was the first with this, and the big screen's pages need nothing newer. */
if (window.CSS && CSS.supports("inset-inline-start", "0")) {
  // Some other browsers have that, and still cannot read the app.
  addEventListener("error", (event) => {
    if (event.error instanceof SyntaxError && event.filename.indexOf(assets) === 0 && !document.querySelector("#app *"))
      refuse();
  });
  if (!("timeout" in AbortSignal)) run(SCRIPTS.polyfills, "text/javascript");
  run(SCRIPTS.app, "module");
} else {
  refuse();
}
