/**
 * Keep the page live while the browser translates it.
 *
 * A translating browser swaps each text node for `<font>` elements. Preact would go on writing to
 * the nodes that are gone, and clocks would freeze. So each node is put back, empty, beside its
 * translation. When Preact next changes or removes one, its parent's translation is dropped and the
 * parent's own text returns, which the browser is free to translate again.
 * @param {Element} root
 */
export function survivePageTranslation(root) {
  /** The emptied nodes of each translated element, with their words. @type {WeakMap<Node, Map<Text, string>>} */
  const emptied = new WeakMap();

  const untranslate = (/** @type {Node} */ parent) => {
    for (const [text, words] of emptied.get(parent) ?? []) text.data = words;
    emptied.delete(parent);
    for (const child of [...parent.childNodes]) if (child.nodeName === "FONT") child.remove();
  };

  const putBack = (/** @type {Text} */ text, /** @type {MutationRecord} */ removal) => {
    const { target, previousSibling, nextSibling } = removal;
    const after = previousSibling?.parentNode === target ? previousSibling.nextSibling : null;
    emptied.set(target, (emptied.get(target) ?? new Map()).set(text, text.data));
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : after);
    observer.observe(text, { characterData: true });
  };

  const observer = new MutationObserver((changes) => {
    const translated = new Set(
      changes
        .filter(({ addedNodes }) => [...addedNodes].some((node) => node.nodeName === "FONT"))
        .map(({ target }) => target),
    );
    // Undoing the latest removal first gives each node the neighbour that it had.
    for (const change of changes.toReversed()) {
      const { target, removedNodes } = change;
      if (target instanceof Text) {
        const parent = target.parentNode;
        if (parent && emptied.get(parent)?.delete(target)) untranslate(parent);
      }
      for (const node of removedNodes) {
        if (!(node instanceof Text)) continue;
        if (emptied.get(target)?.has(node)) untranslate(target);
        else if (translated.has(target) && !node.parentNode) putBack(node, change);
      }
    }
    observer.takeRecords(); // These changes were our own.
  });
  observer.observe(root, { childList: true, subtree: true });
}
