import { useEffect, useState } from 'react';

/** What `load` gives, once it has. A failure is thrown, for the screen's boundary to catch. */
export function useLoaded<T>(load: () => Promise<T>): T | undefined {
  const [outcome, setOutcome] = useState<{ load: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ load, value }),
      (error: unknown) => wanted && setOutcome({ load, error }),
    );
    return () => void (wanted = false);
  }, [load]);
  if (outcome?.error) throw outcome.error;
  return outcome?.load === load ? outcome.value : undefined;
}
