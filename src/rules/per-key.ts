/** Makes each key's thing when it is first asked for, and gives the same one from then on. */
export function perKey<T, Key = void>(make: (key: Key) => T): (key: Key) => T {
  const made = new Map<Key, T>();
  return (key) => {
    const thing = made.get(key) ?? make(key);
    made.set(key, thing);
    return thing;
  };
}
