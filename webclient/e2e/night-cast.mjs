/** The guests of a night that is played to be looked at. With Ada, who has the real phone, they are twenty. */
export const GUESTS =
  "Ben,Chloé,Dev,Eleni,Finn,Grace,Hana,Ibrahim,Jo,Kwame,Lucía,Mei,Noor,Oskar,Priya,Quinn,Rosa,Sam,Grandma Wilhelmina".split(
    ",",
  );

const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** How they play: with pauses, and with bets that spread the standings out. */
export const HUMAN = {
  think: () => between(1500, 4500),
  wager: () => ({ bet: 10 * between(2, 25), pair: 10, trio: 10 }),
};
