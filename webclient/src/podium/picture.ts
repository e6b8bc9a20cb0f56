// The podium as a PNG to share. A canvas draws names as text, whatever is in them.

import { EMBLEM_PATHS, NO_EMBLEM } from "../art/emblems";
import { text } from "../text";
import { isolated } from "../text/format";
import { nameOf } from "../text/names";
import { download } from "../ui/download";
import { lookClass } from "../ui/look";
import { toast } from "../ui/toast";
import { EMBLEMS } from "../wire.gen";
import { type Ceremony, honoursTitle, type Placed, type Step, stepsOf } from "./ceremony";
import { occasionOf } from "./wording";

const WIDTH = 1200;
const FLOOR = 840;
const COLUMN = 350;
/** From the middle of one column to the middle of the next. */
const PITCH = COLUMN + 12;
const STEPS: Record<number, { column: number; height: number; metal: string }> = {
  1: { column: 0, height: 300, metal: "--gold" },
  2: { column: -1, height: 210, metal: "--silver" },
  3: { column: 1, height: 140, metal: "--bronze" },
};

type Pen = CanvasRenderingContext2D;

/** Reads a colour or a typeface from the styles, as it is for an element of that class. */
function styleValue(name: string, className = ""): string {
  const probe = document.body.appendChild(Object.assign(document.createElement("i"), { className }));
  const value = getComputedStyle(probe).getPropertyValue(name);
  probe.remove();
  return value;
}

interface Lettering {
  size: number;
  colour?: string;
  face?: string;
  width?: number;
}

function write(
  pen: Pen,
  words: string,
  x: number,
  y: number,
  { size, colour = "--cream", face = "--sans", width = COLUMN - 20 }: Lettering,
): void {
  pen.fillStyle = styleValue(colour);
  pen.font = `700 ${size}px ${styleValue(face)}`;
  // Smaller letters read better than squeezed ones.
  pen.font = `700 ${Math.min(size, (size * width) / pen.measureText(words).width)}px ${styleValue(face)}`;
  pen.fillText(isolated(words), x, y);
}

function drawEmblem(pen: Pen, who: Placed, x: number, y: number, radius: number): void {
  const emblem = EMBLEMS.find((known) => known === who.emblem);
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 17, radius / 17);
  pen.fillStyle = styleValue("--player", lookClass(who));
  pen.beginPath();
  pen.arc(0, 0, 17, 0, 2 * Math.PI);
  pen.fill();
  pen.translate(-12, -12);
  pen.fillStyle = styleValue("--ink");
  pen.fill(new Path2D(emblem ? EMBLEM_PATHS[emblem] : NO_EMBLEM), "evenodd");
  pen.restore();
}

function drawStep(pen: Pen, { place, on, more }: Step, middle: number): void {
  const { column = 0, height = 0, metal = "" } = STEPS[place] ?? {};
  const x = middle + column * PITCH;
  const top = FLOOR - height;
  const [first] = on;
  if (!first) return;
  pen.fillStyle = styleValue(metal);
  pen.beginPath();
  pen.roundRect(x - COLUMN / 2, top, COLUMN, height, [18, 18, 0, 0]);
  pen.fill();
  write(pen, text.podium.place({ place }), x, top + 90, { size: 72, colour: "--ink", face: "--serif" });
  write(pen, first.why ?? "", x, top + 124, { size: 22, colour: "--ink" });
  write(pen, first.figure, x, top - 24, { size: 40, colour: "--gold" });
  const names = on.map((who) => (who.bot ? text.podium.bot({ name: nameOf(who) }) : nameOf(who)));
  if (more > 0) names.push(text.podium.more({ players: more }));
  for (const [i, name] of names.reverse().entries())
    write(pen, name, x, top - 80 - i * 48, { size: on.length > 1 ? 38 : 52 });
  if (on.length === 1) drawEmblem(pen, first, x, top - 205, 62);
}

function draw(pen: Pen, ceremony: Ceremony): void {
  const { name, placed, honours, finished } = ceremony;
  const middle = WIDTH / 2;
  const cloth = pen.createRadialGradient(middle, 420, 80, middle, 420, 820);
  cloth.addColorStop(0, styleValue("--felt-light"));
  cloth.addColorStop(1, styleValue("--felt-dark"));
  pen.fillStyle = cloth;
  pen.fillRect(0, 0, WIDTH, FLOOR);
  pen.fillStyle = styleValue("--backdrop");
  pen.fillRect(0, FLOOR, WIDTH, pen.canvas.height);
  pen.textAlign = "center";

  write(pen, name, middle, 120, { size: 80, colour: "--gold", face: "--serif", width: WIDTH - 120 });
  write(pen, occasionOf(finished, placed.length), middle, 178, { size: 30, colour: "--muted", width: WIDTH });
  const steps = stepsOf(placed);
  // A tie leaves a step out, and the others are centred without it.
  const offCentre = steps.reduce((sum, { place }) => sum + (STEPS[place]?.column ?? 0), 0) / steps.length;
  for (const step of steps) drawStep(pen, step, middle - offCentre * PITCH);
  if (honours.length > 0)
    write(pen, honoursTitle(ceremony), middle, FLOOR + 54, { size: 24, colour: "--faint", width: WIDTH });
  for (const [i, { title, who, figure }] of honours.entries()) {
    const x = middle + (i - (honours.length - 1) / 2) * PITCH;
    write(pen, title, x, FLOOR + 116, { size: 30, colour: "--gold", face: "--serif" });
    write(pen, nameOf(who), x, FLOOR + 164, { size: 38 });
    write(pen, figure, x, FLOOR + 204, { size: 24, colour: "--muted" });
  }
}

export async function savePicture(ceremony: Ceremony): Promise<void> {
  const height = FLOOR + (ceremony.honours.length > 0 ? 250 : 60);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (pen) draw(pen, ceremony);
  const picture = pen && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
  if (picture) download(picture, "podium.png");
  else toast(text.podium.noPicture);
}
