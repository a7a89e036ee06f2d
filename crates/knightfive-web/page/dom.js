// Describing elements, and changing the page to match. An element that stays keeps its focus.

/**
 * A name that starts with `on` is a listener, and one that starts with a dot a property. `style` is
 * an object. An element with another `key` is made anew. All else is an attribute.
 * @typedef {Record<string, unknown>} Props
 * @typedef {{ tag: string, props: Props, children: (Tree | string)[] }} Tree
 * @typedef {Tree | string | number | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Props>} */
const drawn = new WeakMap();

/**
 * A string among the children is always text, never markup.
 * @param {string} tag with any classes, as in `p.note`
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  const [name = "div", ...classes] = tag.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return {
    tag: name,
    props: all ? { ...props, class: all } : props,
    // A child that is left out keeps its place, so that those after it stay the same elements.
    children: children.flat().map((child) => (child || child === 0 ? asNode(child) : "")),
  };
}

/** @param {Tree | string | number} child */
function asNode(child) {
  return typeof child === "number" ? String(child) : child;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  patchChildren(parent, h("div", {}, children).children);
}

/**
 * @param {Element} parent
 * @param {(Tree | string)[]} children
 */
function patchChildren(parent, children) {
  const old = [...parent.childNodes];
  for (const [index, child] of children.entries()) {
    const present = old[index];
    const node = present && fits(present, child) ? present : create(parent, child);
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else {
      // A custom element draws its own inside.
      if (!child.tag.includes("-")) patchChildren(/** @type {Element} */ (node), child.children);
      patchProps(/** @type {HTMLElement} */ (node), child.props);
    }
    if (!present) parent.append(node);
    else if (node !== present) present.replaceWith(node);
  }
  for (const extra of old.slice(children.length)) extra.remove();
}

/**
 * @param {Node} node
 * @param {Tree | string} child
 */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  return node instanceof Element && node.localName === child.tag && drawn.get(node)?.key === child.props.key;
}

/**
 * @param {Element} parent
 * @param {Tree | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Props} props
 */
function patchProps(element, props) {
  const old = drawn.get(element) ?? {};
  drawn.set(element, props);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    const isChoice = name === ".value" && element instanceof HTMLSelectElement;
    if (name === "key" || (value === old[name] && !isChoice)) continue;
    if (name.startsWith("on")) {
      Reflect.set(element, name, value ?? null);
    } else if (name.startsWith(".")) {
      const isTypedIn = element instanceof HTMLTextAreaElement && element === document.activeElement;
      if (!isTypedIn) Reflect.set(element, name.slice(1), value);
    } else if (name === "style") {
      for (const [key, text] of Object.entries(value ?? {})) element.style.setProperty(key, text);
    } else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}
