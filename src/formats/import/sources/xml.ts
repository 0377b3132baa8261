import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'saxen';
import { ImportError } from '../source.ts';

/** Far deeper than any document, so only unclosed tags get there. */
const MAX_DEPTH = 200;

export type Attribute = (name: string) => string | undefined;

/** `path` holds the open elements from the root, the one in question last. All names lack their prefix. */
export interface XmlReader {
  open?: (name: string, attribute: Attribute, path: readonly string[]) => void;
  text?: (text: string, path: readonly string[]) => void;
  close?: (name: string, path: readonly string[]) => void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams through a document, since a tree of 50,000 words would take over 100 MB. Declared entities are not expanded. */
export function readXml(xml: string, { open, text, close }: XmlReader): void {
  const path: string[] = [];
  const parser = new Parser();

  parser.on('openTag', (tag, attributes) => {
    const name = localName(tag);
    if (path.push(name) > MAX_DEPTH) throw new ImportError('broken-xml');
    function attribute(wanted: string): string | undefined {
      const all = attributes() || {};
      const value =
        all[wanted] ?? all[Object.keys(all).find((key) => localName(key) === wanted) ?? ''];
      return value && decodeHTMLStrict(value);
    }
    open?.(name, attribute, path);
  });
  parser.on('closeTag', (tag) => {
    close?.(localName(tag), path);
    path.pop();
  });
  parser.on('text', (content) => text?.(decodeHTMLStrict(content), path));
  parser.on('cdata', (content) => text?.(content, path));
  parser.on('error', (_, context) => {
    throw new ImportError('broken-xml', String(context().line + 1));
  });
  if (xml) parser.parse(xml);
}
