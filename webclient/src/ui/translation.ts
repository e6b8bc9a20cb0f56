import { options } from "preact";

// A browser's page translation takes text nodes out of the page and puts in its own, so Preact would go on writing to
// nodes that nobody sees. Each goes back here, empty, beside its translation. Once Preact changes one, that element
// gets its own text again, and the browser translates it afresh.

interface Translated {
  /** Our nodes, with the text that they had. */
  own: Map<Text, string>;
  standIns: Node[];
}

const translated = new WeakMap<Node, Translated>();

function restore(parent: Node, changed: Set<Node>): void {
  const { own = [], standIns = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const standIn of standIns) standIn.parentNode?.removeChild(standIn);
  for (const [node, words] of own) if (!changed.has(node)) node.data ||= words;
}

function noteOthersChanges(records: MutationRecord[]): void {
  for (const { target, removedNodes, previousSibling, nextSibling } of records) {
    const entry: Translated = translated.get(target) ?? { own: new Map(), standIns: [] };
    for (const node of removedNodes) {
      if (entry.standIns.includes(node)) {
        restore(target, new Set()); // The reader has gone back to the original.
      } else if (node instanceof Text && !node.isConnected) {
        entry.own.set(node, node.data || (entry.own.get(node) ?? ""));
        entry.standIns = records.flatMap((other) => (other.target === target ? [...other.addedNodes] : []));
        translated.set(target, entry);
        node.data = "";
        const before = [nextSibling, previousSibling?.nextSibling].find((near) => near?.parentNode === target);
        target.insertBefore(node, before ?? null);
      }
    }
  }
}

function noteOwnChanges(records: MutationRecord[]): void {
  const changed = new Set(records.map(({ target }) => target));
  for (const node of changed) restore(node instanceof Text ? (node.parentNode ?? node) : node, changed);
}

/** Call it after the first render. */
export function surviveTranslation(): void {
  const observer = new MutationObserver((records) => take(noteOthersChanges, records));
  const take = (note: (records: MutationRecord[]) => void, records = observer.takeRecords()): void => {
    note(records);
    observer.takeRecords(); // Those of the mending itself.
  };
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      take(noteOthersChanges);
      render();
      take(noteOwnChanges);
    });
}
