// What Chromium 87 lacks. Only a browser with no `AbortSignal.timeout` loads this, before the app.
// The build reads the comments, and lets scripts use the features that they name.
import "core-js/es/array/at"; // Provides javascript.builtins.Array.at
import "./abort-timeout"; // Provides api.AbortSignal.timeout_static
