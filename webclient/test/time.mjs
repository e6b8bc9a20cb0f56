import { setImmediate } from "node:timers/promises";

/** Resolves once every promise that can settle has done so. */
export const settle = () => setImmediate();

/** Stops the test's clock at 0, and returns a function that moves it on by so many milliseconds. */
export function fakeTime(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  // One long tick would start the timers that it sets off from its end, and run no promise between them.
  return async (ms) => {
    await settle();
    for (let passed = 0; passed < ms; passed++) {
      t.mock.timers.tick(1);
      await settle();
    }
  };
}
