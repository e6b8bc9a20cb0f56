// Runs before the app, in any browser at all, so it is ES5. It starts the app, or says why that cannot run.

// biome-ignore-all lint/complexity/useArrowFunction: it is ES5

/** The files to load, which the build names. */
declare var SCRIPTS: { headStart: string; app: string; polyfills: string; tooOld: string };

var own = (document.querySelector("script") as HTMLScriptElement).src;
var assets = own.replace(/[^/]*$/, "");

var RETRY_MS = 2000;
/** Long enough for the largest file on a very poor connection. Those that have come stay in the cache. */
var PATIENCE_MS = 20000;

/** A browser remembers a script that failed, so only a reload helps. That would lose the page while the server is away. */
function reloadOnceAnswered(): void {
  var request = new XMLHttpRequest();
  request.open("GET", `${own}?${Date.now()}`);
  request.timeout = RETRY_MS;
  request.onloadend = function () {
    setTimeout(
      request.status > 0 && request.status < 500 ? location.reload.bind(location) : reloadOnceAnswered,
      RETRY_MS,
    );
  };
  request.send();
}

function run(name: string, type: string): void {
  var script = document.createElement("script");
  script.src = assets + name;
  script.type = type;
  script.async = false;
  script.onerror = reloadOnceAnswered;
  document.head.appendChild(script);
}

// The app cannot do without its first styles, and says so itself when its words have not come.
addEventListener(
  "error",
  function (event) {
    if (event.target === document.getElementById("first-style")) reloadOnceAnswered();
  },
  true,
);
addEventListener("wordsmissing", reloadOnceAnswered);

/** A file that is asked for down a dead connection neither comes nor fails. */
function reloadUnlessStarted(): void {
  var styles = document.getElementById("first-style") as HTMLLinkElement | null;
  if (!styles?.sheet || document.querySelector(".start-again")) reloadOnceAnswered();
}

// Chromium 87, Firefox 102 and Safari 16 are the first with all three, and the big screen needs nothing newer.
if ("TransformStream" in window && CSS.supports("inset", "0") && CSS.supports("overscroll-behavior", "none")) {
  if (!("timeout" in AbortSignal)) run(SCRIPTS.polyfills, "text/javascript");
  run(SCRIPTS.headStart, "module");
  run(SCRIPTS.app, "module");
  setTimeout(reloadUnlessStarted, PATIENCE_MS);
} else {
  run(SCRIPTS.tooOld, "text/javascript");
}
