import type { ReactNode } from 'react';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { readMarkbooks, useMarkbooks } from './markbooks.ts';
import { readRosters, useRosters } from './rosters.ts';

export function readClasses(): Promise<unknown> {
  return Promise.all([readMarkbooks(), readRosters()]);
}

export function ResultsError(): ReactNode {
  const failed = [useMarkbooks(), useRosters()].some((read) => read?.complete === false);
  return failed && <ReadError what="results" onRetry={readClasses} />;
}
