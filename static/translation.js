// Chrome's own translation replaces the page's text nodes by <font> elements. The app would then
// change nodes that are no longer shown, and old words would stay. So just before the app touches
// a translated element, its own nodes are put back, and the browser translates them afresh.

/** @type {WeakMap<Node, MutationRecord[]>} What a translator has done to each element's children. */
const changes = new WeakMap();
const observer = new MutationObserver(note);

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/** @param {MutationRecord[]} records */
function note(records) {
  const translated = new Set(
    records.filter((record) => [...record.addedNodes].some(isTranslation)).map((record) => record.target),
  );
  for (const record of records) {
    const parent = record.target;
    if (!translated.has(parent) || isTranslation(parent)) continue;
    changes.set(parent, [...(changes.get(parent) ?? []), record]);
    for (const node of record.removedNodes) {
      if (node instanceof Text) restoreBeforeWriting(node, parent);
    }
    restoreBeforeRearranging(parent);
  }
}

/** @param {Node} parent */
function restore(parent) {
  note(observer.takeRecords());
  for (const { addedNodes, removedNodes, nextSibling } of (changes.get(parent) ?? []).reverse()) {
    for (const node of addedNodes) if (node.parentNode === parent) Node.prototype.removeChild.call(parent, node);
    const next = nextSibling?.parentNode === parent ? nextSibling : null;
    for (const node of removedNodes) Node.prototype.insertBefore.call(parent, node, next);
  }
  changes.delete(parent);
  observer.takeRecords();
}

/**
 * @param {Text} text
 * @param {Node} parent
 */
function restoreBeforeWriting(text, parent) {
  Object.defineProperty(text, "nodeValue", {
    configurable: true,
    get: () => text.data,
    set(value) {
      restore(parent);
      text.data = value;
    },
  });
}

/** @param {Node} parent */
function restoreBeforeRearranging(parent) {
  for (const name of /** @type {const} */ (["insertBefore", "removeChild"])) {
    /** @param {unknown[]} nodes */
    const value = (...nodes) => {
      restore(parent);
      return Reflect.apply(Node.prototype[name], parent, nodes);
    };
    Object.defineProperty(parent, name, { configurable: true, value });
  }
}

export function followTranslation() {
  observer.observe(document.body, { subtree: true, childList: true });
}
