/** A function that gives each owner its own value, which is made on first use and lasts as long as the owner. */
export function oncePer<Owner extends object, Value>(make: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    let value = values.get(owner);
    if (value === undefined) {
      value = make(owner);
      values.set(owner, value);
    }
    return value;
  };
}

/** The value of a key, which is made if it is not there. Past `most` values, the one that was used longest ago goes. */
export function recall<Key, Value>(
  values: Map<Key, Value>,
  key: Key,
  most: number,
  make: () => Value,
): Value {
  const value = values.get(key) ?? make();
  // A map keeps its keys in the order of their insertion. That matters only once it is full.
  if (values.size >= most && !values.delete(key)) values.delete(values.keys().next().value as Key);
  values.set(key, value);
  return value;
}
