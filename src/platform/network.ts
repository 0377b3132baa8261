/** A part of the game did not arrive. */
export class ConnectionError extends Error {}

/** For a dynamic import, whose failure no two browsers name alike. */
export function downloaded<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((cause: unknown) => {
    throw new ConnectionError(String(cause), { cause });
  });
}
