// A link is `#view?key=value&key=value`. It is the page's only state, and a permanent format: docs/page.md has it.

/** Characters that a fragment may hold as they are, which keeps links readable. */
const PLAIN = /%(2C|5E|3A|2F)/g;

export type Changes = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Links are immutable. A key may repeat. */
export class Link {
  constructor(
    readonly view: string,
    private readonly entries: readonly (readonly [string, string])[] = [],
  ) {}

  /** Never throws: what cannot be decoded is kept as text, for the view to refuse. */
  static parse(hash: string): Link {
    const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
    return new Link(
      view,
      [...new URLSearchParams(query)].filter(([, value]) => value !== ''),
    );
  }

  get keys(): string[] {
    return [...new Set(this.entries.map(([key]) => key))];
  }

  all(key: string): string[] {
    return [...new Set(this.entries.filter(([name]) => name === key).map(([, value]) => value))];
  }

  get(key: string): string | undefined {
    return this.all(key)[0];
  }

  /** Replaces these keys; one without a value is dropped. */
  with(changes: Changes): Link {
    const keys = new Set([...this.keys, ...Object.keys(changes)]);
    const values = (key: string): string[] =>
      Object.hasOwn(changes, key) ? [changes[key] ?? []].flat() : this.all(key);
    const entries = [...keys].flatMap((key) =>
      values(key)
        .filter(Boolean)
        .map((value) => [key, value] as const),
    );
    return new Link(this.view, entries);
  }

  /** The first value of each of these keys. */
  pick<Key extends string>(keys: readonly Key[]): Partial<Record<Key, string>> {
    return Object.fromEntries(keys.map((key) => [key, this.get(key)])) as Partial<Record<Key, string>>;
  }

  toString(): string {
    const query = new URLSearchParams(this.entries as [string, string][])
      .toString()
      .replace(PLAIN, decodeURIComponent);
    return query ? `#${this.view}?${query}` : `#${this.view}`;
  }
}
