/** Whether this browser can lay out a player's pages: iOS 16, Chromium 111 and Firefox 121 are the first with all three. */
export const canPlay = ["container-type: size", "selector(:has(a))", "width: calc(sin(0) * 1px)"].every((feature) =>
  CSS.supports(feature),
);
