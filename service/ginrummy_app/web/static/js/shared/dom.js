// Describing elements, and bringing the document into line with a description.
// Strings only ever become text nodes, so a name cannot become markup.

/**
 * Attributes, and: `onEVENT` listeners; `key`, which ties an element to a thing when a list is reordered; `style`, as
 * an object; and `created(element)`, called once when the element is in the document.
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: Content[] }} Tag
 * @typedef {Tag | string | number | boolean | null | undefined | ContentList} Content
 * @typedef {{ [index: number]: Content, length: number }} ContentList
 * @typedef {{ node: Element | Text, tag: string, props: Props }} Drawn
 */

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";
const NOT_ATTRIBUTES = ["key", "created", "value", "checked"];

/** What each element was last given, by slot. @type {WeakMap<Element, Map<string, Drawn>>} */
const drawnIn = new WeakMap();

/** @type {(tag: string, props?: Props, ...children: Content[]) => Tag} */
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

/** @type {(...names: (string | false | null | undefined)[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Changes only what differs, so the focus, the caret and scroll positions stay as they are.
 * @param {Element} parent
 * @param {Content} content
 */
export function render(parent, content) {
  const focused = document.activeElement;
  /** @type {(() => void)[]} */
  const hooks = [];
  keepInPlace(focused, () => patchChildren(parent, [content], hooks));
  // Moving an element within a list takes its focus away.
  if (focused instanceof HTMLElement && focused.isConnected && document.activeElement === document.body) {
    focused.focus({ preventScroll: true });
  }
  for (const hook of hooks) hook();
}

/** An answer can grow above the field that is being typed in, and must not push it out of sight. @type {(focused: Element | null, change: () => void) => void} */
function keepInPlace(focused, change) {
  const field = focused instanceof HTMLInputElement && focused.type === "text" ? focused : null;
  const before = field?.getBoundingClientRect().top ?? 0;
  change();
  const moved = field?.isConnected ? field.getBoundingClientRect().top - before : 0;
  if (moved) field?.closest("main")?.scrollBy({ top: moved, behavior: "instant" });
}

/**
 * A child's slot is its key, or else its place. One that is left out keeps its place, so its neighbors keep theirs.
 * @param {Content[]} children
 * @param {Map<string, Tag>} found
 */
function slots(children, path = "", found = new Map()) {
  children.forEach((child, index) => {
    const place = `${path}/${index}`;
    if (Array.isArray(child)) slots(child, place, found);
    else if (typeof child === "number" || (child && typeof child === "string")) found.set(place, h(TEXT, { child }));
    else if (child && typeof child === "object" && "tag" in child) {
      const keyed = `${path}=${child.props.key}`;
      found.set(child.props.key === undefined || found.has(keyed) ? place : keyed, child);
    }
  });
  return found;
}

/** @type {(parent: Element, children: Content[], hooks: (() => void)[]) => void} */
function patchChildren(parent, children, hooks) {
  const wanted = slots(children);
  const drawn = drawnIn.get(parent) ?? new Map();
  drawnIn.set(parent, drawn);
  for (const [slot, { node, tag, props }] of drawn) {
    const next = wanted.get(slot);
    // An element with another id is another control: it must not inherit a tap or the focus.
    if (next && next.tag === tag && next.props.id === props.id) continue;
    drawn.delete(slot);
    node.remove();
  }
  /** @type {ChildNode | null} */
  let previous = null;
  for (const [slot, child] of wanted) {
    const item = drawn.get(slot) ?? create(parent, child, hooks);
    drawn.set(slot, item);
    /** @type {ChildNode | null} */
    const place = previous ? previous.nextSibling : parent.firstChild;
    if (item.node !== place) parent.insertBefore(item.node, place);
    patch(item, child, hooks);
    previous = item.node;
  }
}

/** @type {(parent: Element, child: Tag, hooks: (() => void)[]) => Drawn} */
function create(parent, { tag, props }, hooks) {
  if (tag === TEXT) return { node: new Text(), tag, props: {} };
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  const node = inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (props.created) hooks.push(() => props.created(node));
  return { node, tag, props: {} };
}

/** @type {(item: Drawn, child: Tag, hooks: (() => void)[]) => void} */
function patch(item, { props, children }, hooks) {
  const { node, props: before } = item;
  item.props = props;
  if (node instanceof Text) {
    if (props.child !== before.child) node.data = props.child;
    return;
  }
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before[name]) setProp(node, name, props[name], before[name]);
  }
  patchChildren(node, children, hooks);
  // The user changes these two, so they are compared with the element. A menu needs its options first.
  const control = /** @type {HTMLInputElement} */ (node);
  const value = String(props.value ?? "");
  if ("value" in props && (control.value !== value || !("value" in before))) control.value = value;
  if ("checked" in props) control.checked = Boolean(props.checked);
}

/** @type {(element: Element, name: string, value: any, old: any) => void} */
function setProp(element, name, value, old) {
  if (NOT_ATTRIBUTES.includes(name)) return;
  if (name.startsWith("on")) {
    if (old) element.removeEventListener(name.slice(2), old);
    if (value) element.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    // The content security policy forbids a style attribute, but not this.
    const { style } = /** @type {HTMLElement} */ (element);
    for (const property of Object.keys({ ...old, ...value })) style.setProperty(property, value?.[property] ?? null);
  } else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** A person's name, which may read from right to left. @type {(name: Content) => Tag} */
export const named = (name) => h("bdi", {}, name);
