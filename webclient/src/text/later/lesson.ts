import type { HandResult } from "../../wire.gen";

export const lesson = {
  title: "How to play",
  hand: "Your first hand",
  skip: "Skip",
  back: "Back",
  next: "Next",
  tryIt: "Try a hand",
  toLobby: "Find a table",
  step: (step: number, steps: number): string => `${step} of ${steps}`,
  cards: [
    ["Get near 21", "Add up your cards. Pictures count 10, and an ace 1 or 11. Go over 21 and you lose."],
    ["Hit or stand", "Hit takes one more card, as often as you dare. Stand keeps what you have."],
    [
      "The dealer plays",
      "The dealer goes last, and must draw to 17 or more. End nearer 21 than the dealer and you win.",
    ],
  ],
  captions: {
    near: "Very near",
    over: "Bust",
    hit: "when it is low",
    stand: "when it is high",
    hidden: "One card is hidden",
    stops: "Stops at 17 or more",
  },
  advice: {
    hit: (total: number): string => `You have ${total}, far from 21. Tap Hit for another card.`,
    stand: (total: number): string => `${total} is near 21, and another card would likely go over. Tap Stand.`,
  },
  dealerPlays: "Now the dealer plays.",
  ending: ({ total, outcome }: HandResult, dealer: number): string => {
    if (outcome === "bust") return `${total} is over 21, so this hand is lost. Next time, stand when you are near.`;
    if (outcome === "win") return `Your ${total} beats the dealer’s ${dealer}, so you win. That is the whole game!`;
    return `The dealer’s ${dealer} is nearer 21 than your ${total}. Next time, hit when you are low.`;
  },
};
