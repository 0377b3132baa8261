/**
 * Loads each thing once, for React's `use`. That reads a promise's `status`, so what was loaded
 * ahead is there in the very first render.
 */
export function preloading<T>(load: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const loading = new Map<string, Promise<T>>();
  return (key) => {
    const known = loading.get(key);
    if (known) return known;
    const promise = load(key);
    loading.set(key, promise);
    promise.then(
      (value) => void Object.assign(promise, { status: 'fulfilled', value }),
      () => {},
    );
    return promise;
  };
}
