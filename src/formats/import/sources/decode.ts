import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { ENCODINGS } from '../encodings.ts';
import { ImportError } from '../source.ts';

function detect(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS.keys(),
    compatNames: false,
    // The first accent may come late in a sorted list.
    maxBytes: bytes.length || 1,
  });
  const known = ENCODINGS.get(encoding ?? '');
  if (!known) throw new ImportError('binary');
  return known;
}

export function decodeText(
  bytes: Uint8Array,
  encoding = detect(bytes),
): { text: string; encoding: string } {
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
