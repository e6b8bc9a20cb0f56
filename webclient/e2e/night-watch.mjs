// Plays a short night of twenty at a human pace, and writes pictures of every screen to e2e/out: npm run night-watch.
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pass } from "node:timers/promises";
import { TV } from "./browser.mjs";
import { GUESTS, HUMAN } from "./night-cast.mjs";
import { useBrowser } from "./party.mjs";
import { playOut } from "./play-out.mjs";

const party = useBrowser();

test("a short night", async (t) => {
  const { server, arrive, joinNight } = await party(t);
  const screens = {
    tv: await arrive(`${server.url}/tv`, { viewport: TV, animated: true }),
    tv720: await arrive(`${server.url}/tv`, { viewport: { width: 1280, height: 720 }, animated: true }),
    host: await arrive(server.hostUrl, { screen: "desktop" }),
    phone: await arrive(server.url, { deviceScaleFactor: 2 }),
  };
  const { tv, host, phone } = screens;
  const shoot = (stage, ...names) =>
    Promise.all(
      names.map((name) =>
        screens[name].page.screenshot({ path: join(import.meta.dirname, "out", `night-${stage}-${name}.png`) }),
      ),
    );
  const all = Object.keys(screens);

  await host.button("Start the night").waitFor();
  await shoot("before", "tv", "host");
  await server.act("POST /night", { name: "Ada’s birthday" });
  await tv.page.locator(".studio .qr[src]").waitFor();
  await phone.button("Join the night").waitFor();
  await shoot("empty", ...all);
  await phone.answer("Your name", "Ada");
  for (const [i, name] of GUESTS.entries()) {
    await joinNight(name, HUMAN);
    await pass(300);
    if (i === 3) await shoot("arriving", "tv", "phone");
  }
  for (let round = 1; round <= 5; round++) {
    if (round === 4) await server.act("PUT /wifi", { name: "Ada at home", password: "cards and cake" });
    await phone.page.getByRole("button", { name: round === 1 ? "Bet 100" : "Bet 100 again", exact: true }).click();
    if (round === 1) await phone.tap("Deal");
    await phone.page.locator(".dealer .card, .settlement").first().waitFor();
    await pass(2500);
    await shoot(`playing${round}`, "tv", "tv720", "phone");
    await playOut(phone, 60_000);
    await pass(1200);
    await shoot(`result${round}`, "tv", "tv720", "phone");
  }
  await phone.page.locator(".night-summary").click();
  await phone.sees("dialog .places", /Ada/);
  await shoot("standings", "phone", "host");
  await phone.tap("Change table");
  await shoot("tables", "phone");
  await phone.tap("Close");
  await server.act("PATCH /night", {
    line: "Pizza is in the kitchen. Bring your phone, and mind the cat on the stairs!",
  });
  await phone.sees(".night-notice", /Pizza/);
  await shoot("line", "tv", "phone");
  await server.act("PATCH /night", { line: "", minutes: 5 });
  await phone.sees(".night-notice", /5 minutes/);
  await shoot("warning", "tv", "phone");
  await phone.tap("Put this notice away", "Menu", "Sit out", "Close");
  await server.act("PATCH /night", { status: "closing" });
  await pass(3000);
  await shoot("closing", ...all);
  await tv.page.locator(".ceremony").waitFor({ timeout: 180_000 });
  await shoot("suspense", "tv");
  await tv.page.locator(".step-2 p").waitFor();
  await pass(900);
  await shoot("second", "tv", "phone");
  await tv.page.locator(".honours").waitFor();
  await pass(900);
  await shoot("podium", ...all);
  await host.tap("Draw a raffle winner Each chip is a ticket.");
  await tv.page.locator(".flash").waitFor();
  await pass(900);
  await shoot("raffle", "tv");
  const picture = host.page.waitForEvent("download");
  await host.tap("Save a picture");
  await (await picture).saveAs(join(import.meta.dirname, "out", "night-picture.png"));
});
