import type { ReactNode } from 'react';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { readMarkbooks, useMarkbooks } from './markbooks.ts';

export function ResultsError(): ReactNode {
  const unread = useMarkbooks((books) => books?.complete === false);
  return unread && <ReadError what="results" onRetry={readMarkbooks} />;
}
