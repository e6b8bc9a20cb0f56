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
