/** Strings among the children become text, never markup. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}
