// Cards are shown as pictures. Drawn in the page, a full table's would be a thousand elements to style and lay out.
import { type JSX, render } from "preact";
import { DECK } from "../fair/deck";
import { Back, Face } from "./sides";

/** By card, with the back under "". A browser shows at once a picture that it still has an image of. */
const pictures = new Map<string, { url: string; held: HTMLImageElement }>();

function pictureOf(card: string): string {
  const drawn = pictures.get(card);
  if (drawn) return drawn.url;
  const easel = document.createElement("div");
  render(card ? <Face card={card} /> : <Back />, easel);
  const svg = new XMLSerializer().serializeToString(easel.firstChild as Node);
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  pictures.set(card, { url, held: Object.assign(new Image(), { src: url }) });
  return url;
}

/** Draws one card after another, so that the page goes on answering meanwhile. */
export async function drawDeckAhead(): Promise<void> {
  for (const card of DECK.filter((card) => !pictures.has(card))) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    pictureOf(card);
  }
}

export function CardFace({ card }: { card: string }): JSX.Element {
  return <img class="card-face" src={pictureOf(card)} width={100} height={140} alt="" />;
}

export function CardBack(): JSX.Element {
  return <img class="card-back" src={pictureOf("")} width={100} height={140} alt="" />;
}
