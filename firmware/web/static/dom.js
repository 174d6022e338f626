export const $ = (selector) => document.querySelector(selector);

/** Strings among the children become text, and never markup. */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function picture(name, alt, version = "") {
  return el("img", { src: `/pictures/${encodeURIComponent(name)}.svg${version && `?${encodeURIComponent(version)}`}`, alt, draggable: false });
}

/** Keeps one child for each key. Those that stay are left in place, and so keep the focus. */
export function fill(parent, keys, make, update = () => {}) {
  const names = keys.map(String);
  for (const child of [...parent.children]) if (!names.includes(child.dataset.key)) child.remove();
  keys.forEach((key, index) => {
    const child = [...parent.children].find((old) => old.dataset.key === names[index]) ?? make(key);
    child.dataset.key = key;
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, key, index);
  });
}

export function showOne(parent, key, make) {
  fill(parent, key ? [key] : [], make);
}

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

export function onSubmit(form, act) {
  form.onsubmit = (event) => {
    event.preventDefault();
    act(form, event.submitter);
  };
}
