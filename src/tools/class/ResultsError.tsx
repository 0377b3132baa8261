import type { ReactNode } from 'react';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { markbooks } from './markbook/markbooks.ts';
import { rosters } from './roster/rosters.ts';

function readClasses(): Promise<unknown> {
  return Promise.all([markbooks.read(), rosters.read()]);
}

export function ResultsError(): ReactNode {
  const failed = [markbooks.use(), rosters.use()].some((read) => read?.complete === false);
  return failed && <ReadError what="results" onRetry={readClasses} />;
}
