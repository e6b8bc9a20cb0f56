/** Bets and deals until there is something to decide, since the real shoe may end a round at once. */
export async function dealUntilMyTurn(person) {
  do {
    if (await person.button("New bet").isVisible()) await person.tap("New bet");
    await person.tap("Bet 10", "Deal");
  } while (/^You /.test(await person.sees(".status.my-turn, .settlement h2", /./)));
}

/** Plays whatever the real shoe deals until the settlement, and returns the net that it shows. */
export async function playOut(person, timeout = 20_000) {
  const open = (name) => person.page.getByRole("button", { name, exact: true, disabled: false });
  const myTurn = person.page.locator(".table.my-turn");
  const settlement = person.page.locator(".settlement");
  for (;;) {
    await myTurn
      .getByRole("button", { name: /^(Hit|No insurance)$/, disabled: false })
      .or(settlement)
      .waitFor({ timeout });
    if (await settlement.isVisible()) break;
    for (const name of ["No insurance", "Stand", "Hit"]) {
      if (await open(name).isVisible()) {
        await open(name).click();
        break;
      }
    }
  }
  const nets = await settlement.locator("td:last-child").allTextContents();
  return nets.reduce((sum, net) => sum + Number(net.replace("−", "-").replace(",", "")), 0);
}

/** Runs in a phone's page: presses the main button of whatever is asked, with bets that differ so that ties are rare. */
export function playByItself(chips) {
  const open = (selector) => [...document.querySelectorAll(`${selector}:not([aria-disabled])`)];
  const named = (name) => open(".dock button").find((button) => button.textContent.trim().startsWith(name));
  setInterval(() => {
    const bet = /bet (\d+)$/.exec(document.querySelector("button.circle")?.ariaLabel)?.[1];
    if (bet < 10 * chips) open("button.chip-10")[0]?.click();
    else if (document.querySelector(".my-turn")) (named("No insurance") ?? named("Stand") ?? named("Hit"))?.click();
    else (named("Deal") ?? named("New bet"))?.click();
  }, 100);
}
