// Cards are shown as pictures. Drawn in the page, a full table's would be a thousand elements to style and lay out.
import { type JSX, render } from "preact";
import { DECK } from "../fair/deck";
import { Back, Face } from "./sides";

/** By card, with the back under "". */
const pictures = new Map<string, string>();
/** A browser shows at once a picture that it still has an image of. */
const held = new Map<string, HTMLImageElement>();

function pictureOf(card: string): string {
  const drawn = pictures.get(card);
  if (drawn) return drawn;
  const easel = document.createElement("div");
  render(card ? <Face card={card} /> : <Back />, easel);
  const svg = new XMLSerializer().serializeToString(easel.firstChild as Node);
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  pictures.set(card, url);
  return url;
}

function heldPictureOf(card: string): string {
  const src = pictureOf(card);
  if (!held.has(card)) held.set(card, Object.assign(new Image(), { src }));
  return src;
}

/** Draws and loads one card after another, so that the page goes on answering meanwhile. */
export async function drawDeckAhead(): Promise<void> {
  for (const card of DECK.filter((card) => !held.has(card)))
    for (const step of [pictureOf, heldPictureOf]) {
      await new Promise((resolve) => setTimeout(resolve, 15));
      step(card);
    }
}

export function CardFace({ card }: { card: string }): JSX.Element {
  return <img class="card-face" src={heldPictureOf(card)} width={100} height={140} alt="" />;
}

export function CardBack(): JSX.Element {
  return <img class="card-back" src={heldPictureOf("")} width={100} height={140} alt="" />;
}
