import { SCREENS } from "./browser.mjs";

/** Phones too small for the arc, on their side and upright. */
export const TIGHT_SCREENS = {
  "667x375": { width: 667, height: 375 },
  "592x336": { width: 592, height: 336 },
  "568x320": { width: 568, height: 320 },
  "480x320": { width: 480, height: 320 },
  "320x568": { width: 320, height: 568 },
};

const NARROWEST_ARC = 720;

/** Gives the function that looks at one stage of a round on each screen. */
export function stagesOf(me, look, screens, lookAlongside) {
  return async (name) => {
    await lookAlongside?.(name);
    for (const [screen, size] of Object.entries(screens)) {
      await me.resize(size);
      await me.page.locator(size.width >= NARROWEST_ARC ? ".wide" : ".tall").waitFor();
      await look(`${name}-${screen}`, me);
    }
    await me.resize("desktop");
  };
}

/**
 * Plays the most crowded round there is, with long names, three split hands and a nine-card hand,
 * and calls `look(stage, me)` at each stage on each of `screens`.
 * `alongside(url)` may give one more look for each stage.
 */
export async function crowdedRound({ server, arrive }, look, { screens = SCREENS, alongside, ...options } = {}) {
  const url = await server.table({ rules: "jackpot", name: "Friday night", house: { max_hands: 3 } });
  const [ada, me, max] = await Promise.all([{}, options, {}].map((own) => arrive(url, { screen: "desktop", ...own })));
  const stage = stagesOf(me, look, screens, await alongside?.(url));
  await ada.rename("Ada");
  await max.rename("Maximiliana Wolfhard");
  await stage("watching");
  await ada.sit(1, 2);
  await me.sit(3, 4, 5);
  await max.sit(6, 7);
  await ada.tap("Bet 50", "Same on all", "Deal");
  await max.tap("Bet 100", "Bet 10", "Same on all");
  await me.tap("Bet 50", "Bet 10", "Bet 10", "Same on all");
  await me.balance(790);
  await stage("betting");

  const first = "9S AH 8H AD 2C KS QH AC";
  const second = "9H KD 8D 2D 3D 6C JD 6S";
  await server.stack(`${first} ${second} 9D TC 4S KH JC 8S TS 3C JH QD 2S AS AC 2H AH 4D 3H 2H 5H 9C`);
  await max.tap("Deal");
  await me.tap("Deal");
  await ada.tap("No insurance");
  await max.tap("Seat by seat", "Yes, insure 55", "No insurance");
  await me.sees(".terms b", "3 seats");
  await stage("insurance");
  await me.tap("Seat by seat", "Yes, insure 35");
  await me.sees(".terms b", "Seat 4");
  await me.tap("No insurance", "No insurance");

  await ada.tap("Split", "Split", "Stand", "Hit", "Stand");
  await me.tap("Split", "Split", "Stand");
  await me.sees(".hand.active .total", "11");
  await stage("splits");
  await me.tap("Double", "Stand", "Hit", "Hit", "Hit", "Hit", "Hit", "Hit");
  await me.sees(".hand.active .total", "14");
  await me.tap("Hit");
  await me.sees(".hand.active .total", "17");
  await stage("nine-cards");
  await me.tap("Stand", "Hit", "Hit");
  await me.sees(".hand.active .total", "12");
  await me.tap("Stand");
  await max.tap("Stand", "Stand");
  await me.sees(".settlement h2", /You/);
  await stage("settlement");
}
