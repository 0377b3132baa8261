import type { Budget } from '../limits.ts';
import { ImportError, type Sheet } from '../source.ts';
import { readForeignJson } from './foreign-json.ts';

import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';

/**
 * Nothing if it is no YAML after all, or if a key comes twice, as a word with two meanings does.
 * A text that is `surely` YAML is refused with the line that the parser rejects.
 */
export function readYaml(text: string, surely: boolean, budget: Budget): Sheet | undefined {
  let data: unknown;
  try {
    // In this schema `no` and `null` are words. Aliases could multiply a small file.
    data = load(text, { schema: FAILSAFE_SCHEMA, maxAliases: 0 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (!surely || error.reason.startsWith('duplicated')) return undefined;
    throw new ImportError('broken-yaml', String((error.mark?.line ?? 0) + 1));
  }
  return typeof data === 'object' && data ? readForeignJson(data, budget) : undefined;
}
