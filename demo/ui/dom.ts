// Builds elements. Strings only ever become text nodes, so nothing from a link or a form can become markup.
export type Child = Node | string | false | undefined | readonly Child[];

type Attributes = Readonly<Record<string, string | number | boolean | undefined | ((event: Event) => void)>>;

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child ? [child as Node | string] : [];
}

/** An attribute that is a function listens to the event of its name. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return el('div', { class: className }, children);
}

/** Replaces the children. The focus moves to the new element with the same `data-key`. */
export function fill(parent: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute('data-key') : undefined;
  parent.replaceChildren(...nodes(children));
  if (key)
    parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function card(title: Child, ...children: Child[]): HTMLElement {
  return el('section', { class: 'card stack tight' }, el('h2', {}, title), children);
}

export function hint(...children: Child[]): HTMLElement {
  return el('p', { class: 'hint' }, children);
}

export type Tone = 'good' | 'warn' | 'bad' | 'plain';

export function badge(text: string, tone: Tone, title?: string): HTMLElement {
  return el('span', { class: `badge ${tone}`, title }, text);
}

export function notice(text: string, tone: Tone = 'bad'): HTMLElement {
  return el('p', { class: `notice ${tone}`, role: 'alert' }, text);
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /[.?]$/.test(message) ? message : `${message}.`;
}

export function facts(entries: readonly (readonly [string, Child])[]): HTMLElement {
  return el(
    'dl',
    { class: 'facts' },
    entries.map(([name, value]) => [el('dt', {}, name), el('dd', {}, value)]),
  );
}

/** Raises the exponents in text such as `GF((2^61 - 1)^5)`. */
export function math(text: string): Child {
  return text.split(/\^(\w+)/).map((part, index) => (index % 2 ? el('sup', {}, part) : part));
}
