// Looks at a page's words as a reader would: which there are, and whether any is cut off.
import { join } from "node:path";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { elementsIn, readCatalogues } from "../build/messages.mjs";

export const catalogues = readCatalogues(join(import.meta.dirname, "../locales"));
export const message = (tag, key) => catalogues.get(tag).get(key);

/** Codes are in capitals, and addresses name the test's host. */
export function latinWords(words) {
  return words.replace(/\S*party\.test\S*/g, "").match(/\p{Lu}?[\p{Ll}&&\p{sc=Latn}]+/gv) ?? [];
}

function vocabularyOf(tag) {
  const literals = [...catalogues.get(tag).values()].flatMap((one) =>
    [...elementsIn(parse(one))].filter(isLiteralElement),
  );
  return new Set(literals.flatMap(({ value }) => latinWords(value)).map((word) => word.toLowerCase()));
}

/** Finds the words that the English catalogue has and this language's does not. */
export function englishFor(tag) {
  const [english, own] = ["en", tag].map(vocabularyOf);
  return (words) =>
    latinWords(words)
      .map((word) => word.toLowerCase())
      .filter((word) => word.length > 2 && english.has(word) && !own.has(word));
}

/** Runs in a page: all that is shown or spoken, less names and codes. */
function wordsOnPage() {
  const page = document.body.cloneNode(true);
  for (const kept of page.querySelectorAll("noscript, code, kbd, .language option, .workings dd")) kept.remove();
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const words = [document.title];
  while (walker.nextNode()) words.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "alt"])
    words.push(...[...page.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
  return words.join("\n");
}

/** Runs in a page: the text that leaves its button, the screen's sides or a box that clips it. Names may lose their ends. */
function cutOffOnPage() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const leaves = (from, to, box, sides) => from < box[sides[0]] - 1.5 || to > box[sides[1]] + 1.5;
  const isCut = (node, { left, right, top, bottom, height }) => {
    const scrolls = { x: false, y: false };
    for (let box = node.parentElement; box !== root.parentElement; box = box.parentElement) {
      const { display, position, overflowX, overflowY } = getComputedStyle(box);
      if (display === "contents") continue;
      const [edges, holds] = [box.getBoundingClientRect(), box.matches("button, .button, th, td, .figures > div")];
      scrolls.x ||= /auto|scroll/.test(overflowX) && !/auto|scroll/.test(overflowY);
      scrolls.y ||= /auto|scroll/.test(overflowY);
      if (!scrolls.x && (holds || overflowX !== "visible") && leaves(left, right, edges, ["left", "right"]))
        return true;
      // A line's box is taller than its letters.
      const [upper, lower] = [top + height / 4, bottom - height / 4];
      if (!scrolls.y && (holds || overflowY !== "visible") && leaves(upper, lower, edges, ["top", "bottom"]))
        return true;
      if (position === "fixed") break;
    }
    return !scrolls.x && leaves(left, right, { left: 0, right: innerWidth }, ["left", "right"]);
  };
  const cut = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const exempt = node.parentElement.closest(".unseen, option, svg, sup, [translate=no], .table-name > :not(button)");
    if (exempt || !node.data.trim() || !node.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    if ([...range.getClientRects()].some((line) => isCut(node, line))) cut.push(node.data);
  }
  for (const print of root.querySelectorAll("textPath")) {
    const arc = document.querySelector(print.getAttribute("href"));
    if (print.checkVisibility() && print.getComputedTextLength() > arc.getTotalLength()) cut.push(print.textContent);
  }
  return cut;
}

/** Gathers the faults of one page after another, so that a run names them all. */
export class Proofreader {
  faults = [];

  /** @param {(words: string) => string[]} englishIn */
  constructor(name, englishIn) {
    Object.assign(this, { name, englishIn });
  }

  async read({ page }, place) {
    const english = new Set(this.englishIn(await page.evaluate(wordsOnPage)));
    if (english.size > 0) this.faults.push(`${place}: in English: ${[...english].join(" ")}`);
    for (const words of new Set(await page.evaluate(cutOffOnPage))) this.faults.push(`${place}: cut off: ${words}`);
    if (process.env.SHOTS)
      await page.screenshot({ path: join(import.meta.dirname, "out", `${this.name}-${place}.png`) });
  }
}
