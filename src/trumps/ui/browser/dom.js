// Elements are built here and never parsed from strings, so that users' text stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {(Child | Child[])[]} Children */

/**
 * @template Tag
 * @typedef {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : never} Tagged
 */

const TEXT_TYPES = [undefined, "text", "search"];

/**
 * `h("button.button.big", { onclick }, "Play")`. Props are optional. A key is an event handler
 * (`onclick`), a custom property (`--depth`) or an attribute, which is left out if false or null.
 * A `.name` and a text field hold users' text, so each runs in the direction of its own script.
 * @template {string} Spec
 * @param {Spec} spec
 * @param {[props: Record<string, any>, ...Children] | Children} given
 * @returns {Tagged<Spec extends `${infer Tag}.${string}` ? Tag : Spec>}
 */
export function h(spec, ...given) {
  /** @type {any[]} */
  const [props, ...children] = given[0]?.constructor === Object ? given : [{}, ...given];
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const isField = tag === "textarea" || (tag === "input" && TEXT_TYPES.includes(props.type));
  if (isField || classes.includes("name")) element.dir = "auto";
  for (const [key, value] of Object.entries(props)) {
    if (value === false || value == null || key.startsWith("on")) continue;
    if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else if (key === "class") element.className += ` ${value}`;
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  setProps(element, props);
  element.append(...nodesOf(children));
  if (props.value != null && (tag === "select" || tag === "textarea"))
    /** @type {HTMLSelectElement} */ (element).value = props.value;
  return /** @type {any} */ (element);
}

/** @type {WeakMap<EventTarget, Record<string, any>>} */
const allProps = new WeakMap();

/** @param {Element} element */
export function propsOf(element) {
  return allProps.get(element) ?? {};
}

/**
 * Handlers are looked up as an event comes, so that a patch can change them.
 * @param {Element} element
 * @param {Record<string, any>} props
 */
export function setProps(element, props) {
  allProps.set(element, props);
  for (const key of Object.keys(props))
    if (key.startsWith("on") && props[key]) element.addEventListener(key.slice(2), handle);
}

/**
 * @this {Element}
 * @param {Event} event
 */
function handle(event) {
  const handler = propsOf(this)[`on${event.type}`];
  if (handler) handler.call(this, event);
}

/** @param {Children} children */
export function nodesOf(children) {
  const present = children.flat().filter((child) => child || child === 0);
  return present.map((child) => (child instanceof Node ? child : new Text(`${child}`)));
}

/**
 * Every address in a page is relative to its `<base>`, so that the site works under any path.
 * This gives it in full, where a script, a style or another device would take it otherwise.
 * @param {string} path
 */
export function address(path) {
  return new URL(path, document.baseURI).href;
}

/**
 * A place on this page. A bare `#name` would be on the `<base>`.
 * @param {string} name
 */
export function anchor(name) {
  return `${location.pathname}${location.search}#${name}`;
}

/**
 * For a board: replace an element's children. The control with the same `data-key` keeps the keyboard's focus.
 * @template {Element} E
 * @param {E} element
 * @param {Children} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...nodesOf(children));
  const key = focused?.getAttribute("data-key");
  const twin = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function pageData() {
  return JSON.parse(byId("page-data").textContent ?? "null");
}

/**
 * As `h`, for SVG.
 * @param {string} spec
 * @param {Record<string, string | number>} [attributes]
 * @param {Child[]} children
 */
export function svg(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return fill(element, children);
}

/**
 * A copy, since Chromium fetches the file again for each `<use>`, even one that a patch throws away.
 * @param {string} name One of the symbols in icons.svg, which every page holds.
 */
export function icon(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("icons"));
  const shape = content.querySelector(`#${name} > path`)?.cloneNode();
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}

/** @param {string} name A file in pictures/. */
export function picture(name) {
  return h("img.picture", { src: `static/ui/browser/pictures/${name}.svg`, alt: "" });
}

/** @param {string} name */
export function avatar(name) {
  return h("img.avatar", { src: `static/ui/browser/avatars/${name}.svg`, alt: "" });
}

/**
 * @param {string} name The icon.
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const about = { "aria-label": label, title: label, "data-key": label };
  return h("button.round", { type: "button", onclick, ...about, ...props }, icon(name));
}

/**
 * A form that stays on the page, and hands over its named fields.
 * @param {string} look Its classes.
 * @param {(fields: Record<string, string>) => unknown} submit
 * @param {Children} children
 */
export function formFor(look, submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (event.currentTarget))];
    submit(Object.fromEntries(fields.map(([name, value]) => [name, String(value)])));
  };
  return h(`form.${look}`, { onsubmit }, ...children);
}

/**
 * Whether a key press belongs to a field, a dialog, a pause or the browser, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isTaken(event) {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  return typing || chord || Boolean(document.querySelector("dialog[open], body.paused"));
}

/**
 * Call `fit` before an element is painted at a new size.
 * @param {Element} element
 * @param {() => void} fit
 */
export function onResize(element, fit) {
  const size = () => `${element.clientWidth} ${element.clientHeight}`;
  const observer = new ResizeObserver(() => {
    const before = size();
    fit();
    if (size() === before) return;
    // A scroll bar has come or gone. Browsers call a second change in one frame an error.
    observer.disconnect();
    requestAnimationFrame(() => observer.observe(element));
  });
  observer.observe(element);
}
