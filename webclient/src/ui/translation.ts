import { aroundEachRender } from "./renders";

// A browser's page translation takes text nodes out of the page and puts in its own, so Preact would go on writing to
// nodes that nobody sees. Before a render ours go back in, empty, beside their translation. An element whose content
// Preact then changes gets its own text again, and the browser translates it afresh.

interface Translated {
  /** The children as Preact left them, and the text that each had. */
  own: Node[];
  words: Map<Node, string>;
  standIns: Set<Node>;
}

const translated = new Map<Node, Translated>();

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...records].reverse()) {
    if (target !== parent) continue;
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
  }
  return children;
}

function asPreactLeft(parent: Node, records: MutationRecord[]): Translated {
  const own = childrenBefore(parent, records);
  const wordsOf = (node: Text): string => records.find(({ target }) => target === node)?.oldValue ?? node.data;
  const words = new Map(own.filter((node) => node instanceof Text).map((node) => [node, wordsOf(node)]));
  return { own, words, standIns: new Set() };
}

function noteTranslation(records: MutationRecord[]): void {
  for (const { target, removedNodes } of records) {
    // Some translators put the same nodes back, which needs no help.
    const lostText = [...removedNodes].some((node) => node instanceof Text && node.parentNode !== target);
    if (lostText && !translated.has(target)) translated.set(target, asPreactLeft(target, records));
  }
  for (const { target, addedNodes } of records) {
    const entry = translated.get(target);
    if (!entry) continue;
    for (const node of addedNodes) if (!entry.own.includes(node)) entry.standIns.add(node);
    const backToOriginal =
      [...addedNodes].some((node) => entry.words.has(node)) && [...entry.standIns].some((node) => !node.parentNode);
    if (!backToOriginal) continue;
    putBack(target, entry);
    restore(target, new Set());
  }
}

function putBack(parent: Node, { own, words }: Translated): void {
  let next: Node | null = null;
  for (const node of [...own].reverse()) {
    if (words.has(node) && node.parentNode !== parent) {
      node.parentNode?.replaceChild(node.cloneNode(), node); // It may have been wrapped, and hold the translation.
      parent.insertBefore(node, next).nodeValue = "";
    }
    if (node.parentNode === parent) next = node;
  }
}

function restore(parent: Node, rewritten: Set<Node>): void {
  const { words = [], standIns = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const standIn of standIns) standIn.parentNode?.removeChild(standIn);
  for (const [node, said] of words) if (!rewritten.has(node)) node.nodeValue = said;
}

/** Call it after the first render. */
export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => {
    noteTranslation(records);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
  aroundEachRender(() => {
    noteTranslation(observer.takeRecords());
    for (const [parent, entry] of translated) {
      if (parent.isConnected) putBack(parent, entry);
      else translated.delete(parent);
    }
    observer.takeRecords();
    return () => {
      const changed = new Set(observer.takeRecords().map(({ target }) => target));
      for (const node of changed) restore(node instanceof Text ? (node.parentNode ?? node) : node, changed);
      observer.takeRecords();
    };
  });
}
