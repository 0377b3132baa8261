import { useEffect, useState } from 'react';

/** What `load` gives, once it has. A failure is thrown, for the screen's boundary to catch. */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ load: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ load, value }),
      (error: unknown) => wanted && setLoaded({ load, error }),
    );
    return () => void (wanted = false);
  }, [load]);
  if (loaded?.error) throw loaded.error;
  return loaded?.load === load ? loaded.value : undefined;
}

/** The same for a read that gives null if storage fails, with the way to try it again. */
export function useStored<T>(
  read: () => Promise<T | null>,
): [T | null | undefined, retry: () => void] {
  const [again, setAgain] = useState<{ read: unknown; load: typeof read }>();
  const value = useLoaded(again?.read === read ? again.load : read);
  // The failure stays on screen while the next try runs.
  const [failed, setFailed] = useState(false);
  if (value !== undefined && failed !== (value === null)) setFailed(value === null);
  const retry = () => value === null && setAgain({ read, load: () => read() });
  return [value ?? (failed ? null : undefined), retry];
}
