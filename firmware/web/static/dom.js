/** @type {<S extends string>(selector: S, within?: ParentNode) => Found<S>} */
export const $ = (selector, within = document) => /** @type {any} */ (within.querySelector(selector));

/** @type {<S extends string>(selector: S, within?: ParentNode) => Found<S>[]} */
export const all = (selector, within = document) => /** @type {any} */ ([...within.querySelectorAll(selector)]);

/**
 * Strings among the children become text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function picture(name, alt, version = "") {
  return el("img", { src: `/pictures/${encodeURIComponent(name)}.svg${version && `?${encodeURIComponent(version)}`}`, alt, draggable: false });
}

/**
 * Keeps one child for each key. Those that stay are left in place, and so keep the focus.
 * @param {(child: any, key: any, index: number) => void} update
 */
export function fill(parent, keys, make, update = () => {}) {
  const names = new Set(keys.map(String));
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (names.has(child.dataset.key)) kept.set(child.dataset.key, child);
    else child.remove();
  }
  keys.forEach((key, index) => {
    const child = kept.get(String(key)) ?? make(key);
    child.dataset.key = key;
    kept.set(String(key), child);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, key, index);
  });
}

export function showOne(parent, key, make) {
  fill(parent, key ? [key] : [], make);
}

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** The input is emptied, so that the same file can be picked again. */
export function onFile(input, use) {
  input.onchange = () => {
    const [file] = input.files;
    input.value = "";
    if (file) use(file);
  };
}

export function onSubmit(form, act) {
  form.onsubmit = (event) => {
    event.preventDefault();
    act(form, event.submitter);
  };
}

export const isIn = ({ left, right, top, bottom }, { x, y }) => left <= x && x <= right && top <= y && y <= bottom;
