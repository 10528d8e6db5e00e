// A page is `view(state)`, built afresh with `h()`. This brings the document into line with it and
// keeps the nodes that stay, so focus, half-typed text and scrolling survive by themselves.
//
// - Only what differs from the last view is written. What a user or a guard has changed stays.
// - A `data-key` or an `id` tells an element from its siblings. Without one, a button or a link is
//   known by its words, an option by its value, and anything else by its tag and first class.
// - A view's own elements may be thrown away, so a handler uses `event.currentTarget`.

/** @import { Child } from "./dom.js" */
import { nodesOf, propsOf, setProps } from "./dom.js";

/** @typedef {{ key: string, make: () => Element, facts?: string }} StandIn */

/** @type {WeakMap<Element, Element>} Each element as the last view had it. */
const asked = new WeakMap();
/** @type {WeakMap<Node, StandIn>} */
const standIns = new WeakMap();
/** @type {WeakMap<Node, StandIn>} */
const keptAs = new WeakMap();
/** @type {Event | null} */
let typing = null;
/** @type {Map<Element, () => Child | (Child | Child[])[]>} */
const views = new Map();
let rendersDue = 0;

addEventListener(
  "input",
  (event) => {
    typing = event;
  },
  true,
);

/**
 * Draw a view into an element now, and at every `render` until the element leaves the document.
 * @template {Element} E
 * @param {E} root
 * @param {() => Child | (Child | Child[])[]} view
 */
export function mount(root, view) {
  views.set(root, view);
  return patch(root, ...[view()].flat());
}

/** Call this when the state has changed. */
export function render() {
  // Chromium reports a change when a field is taken away, so a handler may ask in mid-patch.
  if (rendersDue++) return;
  try {
    for (; rendersDue; rendersDue--) {
      for (const [root, view] of views) root.isConnected ? mount(root, view) : views.delete(root);
    }
  } finally {
    rendersDue = 0;
  }
}

/**
 * In a view, for something that looks after its own inside, such as a canvas or a card's face.
 * It is made once, and again when its key changes.
 * @param {unknown} key Anything that JSON can hold.
 * @param {() => Element} make
 */
export function kept(key, make) {
  const standIn = document.createComment("");
  standIns.set(standIn, { key: `kept ${JSON.stringify(key)}`, make });
  return standIn;
}

/**
 * For each of many rows that are costly to build. It is patched only when its facts have changed.
 * @param {string} key
 * @param {unknown} facts All that the view depends on, in a form that JSON can hold.
 * @param {() => Element} view
 */
export function lazy(key, facts, view) {
  const standIn = document.createComment("");
  standIns.set(standIn, { key: `lazy ${key}`, make: view, facts: JSON.stringify(facts) });
  return standIn;
}

/**
 * @template {Element} E
 * @param {E} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = identity(node);
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const wanted = nodesOf(children).map((fresh) => {
    const node = spare.get(identity(fresh))?.shift();
    return node ? updated(node, fresh) : adopted(fresh);
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    // Moving a node takes its focus away, so the others go round it.
    if (node === next || (node.parentNode === parent && node.contains(document.activeElement))) {
      next = node.nextSibling;
    } else parent.insertBefore(node, next);
  }
  return parent;
}

/** @param {Node} node */
function identity(node) {
  const own = (standIns.get(node) ?? keptAs.get(node))?.key;
  if (own || !(node instanceof Element)) return own ?? node.nodeName;
  const model = asked.get(node) ?? node;
  const words = node.matches("button, a") && (model.getAttribute("aria-label") ?? node.textContent);
  const choice = model.getAttribute(node.matches("option") ? "value" : "label");
  const kind = words || choice || `${model.classList[0]} ${model.getAttribute("type")}`;
  return `${node.nodeName} ${model.getAttribute("data-key") ?? (model.id || kind)}`;
}

/**
 * A new node, made ready to stay.
 * @param {Node} node
 * @returns {Node}
 */
function adopted(node) {
  const standIn = standIns.get(node);
  if (standIn) {
    const made = standIn.make();
    keptAs.set(made, standIn);
    return standIn.facts ? adopted(made) : made;
  }
  if (!(node instanceof Element)) return node;
  asked.set(node, /** @type {Element} */ (node.cloneNode()));
  for (const child of [...node.childNodes]) {
    const ready = adopted(child);
    if (ready !== child) child.replaceWith(ready);
  }
  return node;
}

/**
 * @param {Node} node
 * @param {Node} fresh
 * @returns {Node}
 */
function updated(node, fresh) {
  const standIn = standIns.get(fresh);
  if (standIn && standIn.facts !== keptAs.get(node)?.facts) {
    keptAs.set(node, standIn);
    return updated(node, standIn.make());
  }
  if (standIn || node === fresh) return node;
  if (!(node instanceof Element && fresh instanceof Element)) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return node;
  }
  const before = asked.get(node) ?? node;
  const [was, value] = [before, fresh].map((each) => each.getAttribute("value"));
  for (const name of new Set([...before.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const text = fresh.getAttribute(name);
    if (text === before.getAttribute(name)) continue;
    if (text === null) node.removeAttribute(name);
    // The content security policy refuses a style attribute, and allows this.
    else if (name === "style") /** @type {HTMLElement} */ (node).style.cssText = text;
    else node.setAttribute(name, text);
  }
  setProps(node, propsOf(fresh));
  patch(node, [...fresh.childNodes]);
  fresh.replaceChildren();
  asked.set(node, fresh);
  follow(node, was, value, propsOf(fresh).checked);
  return node;
}

/**
 * A menu or a tick with a value in the view always shows it. Text is replaced only when the view's
 * has changed, and never by the key press that is changing it.
 * @param {Element} control
 * @param {string | null} was
 * @param {string | null} value
 * @param {unknown} checked
 */
function follow(control, was, value, checked) {
  if (control instanceof HTMLSelectElement) {
    if (value !== null && control.value !== value) control.value = value;
  } else if (control instanceof HTMLInputElement && /^(checkbox|radio)$/.test(control.type)) {
    if (checked !== undefined) control.checked = Boolean(checked);
  } else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
    const isTyping = typing?.currentTarget && typing.target === control;
    if (value !== was && !isTyping && control.value !== value) control.value = value ?? "";
  }
}
