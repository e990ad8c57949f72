// A browser translates a page by putting nodes of its own in place of the text nodes. lit-html
// would go on writing to those that were taken out. So the translator's changes are taken back for
// the moment of drawing, and made again wherever the words have stayed the same. The translator
// then meets the new words as it meets any others.

const CHANGES = { childList: true, characterData: true, subtree: true };
/** A translator may move words between these, so a sentence is taken as a whole. */
const INLINE = "a, b, code, font, i, kbd, s, small, span, sub";

/** @param {Node} node */
function sentenceOf(node) {
  const element = node instanceof Element ? node : node.parentElement;
  return element?.closest(`:not(${INLINE})`);
}

/**
 * @param {MutationRecord} record
 * @param {NodeList} out
 * @param {NodeList} back
 */
function swap({ target, nextSibling }, out, back) {
  for (const node of out) node.parentNode?.removeChild(node);
  const before = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of back) target.insertBefore(node, before);
}

/**
 * Gives a function that draws in the root, whether or not that has been translated.
 * @param {Element} root
 */
export function despiteTranslation(root) {
  /** @type {Map<Element, MutationRecord[]>} What others have done to each sentence, in order. */
  const changes = new Map();

  /** @param {MutationRecord[]} records */
  const note = (records) => {
    for (const record of records) {
      const sentence = record.type === "childList" && sentenceOf(record.target);
      if (sentence) changes.set(sentence, [...(changes.get(sentence) ?? []), record]);
    }
  };
  const observer = new MutationObserver(note);
  observer.observe(root, CHANGES);

  /** @param {() => unknown} draw */
  return (draw) => {
    note(observer.takeRecords());
    for (const [sentence, records] of changes) {
      // What an extension has only added is in nobody's way.
      if (!sentence.isConnected || records.every(({ removedNodes }) => !removedNodes.length))
        changes.delete(sentence);
      else
        for (const record of records.toReversed())
          swap(record, record.addedNodes, record.removedNodes);
    }
    observer.takeRecords();
    draw();
    const drawn = observer.takeRecords();
    if (changes.size === 0) return;
    for (const { target } of drawn) changes.delete(sentenceOf(target) ?? root);
    for (const record of [...changes.values()].flat())
      swap(record, record.removedNodes, record.addedNodes);
    observer.takeRecords();
  };
}
