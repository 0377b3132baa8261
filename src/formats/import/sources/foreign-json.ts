import { isLanguage } from '../../language.ts';
import { labelOf, namesList } from '../labels.ts';
import { MAX_COLUMNS, type Budget } from '../limits.ts';
import { ImportError, type Row, type Sheet } from '../source.ts';

type Fields = [key: string, value: unknown][];

const MAX_DEPTH = 50;
const NAMES = /^(name|title|titel|label)$/i;

const isContainer = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;
const isFlatList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && !value.some(isContainer);

function textOf(value: unknown, depth = 0): string {
  if (depth > MAX_DEPTH) throw new ImportError('too-deep');
  if (isContainer(value))
    return Object.values(value)
      .map((each) => textOf(each, depth + 1))
      .join('; ');
  return typeof value === 'string' || typeof value === 'number'
    ? String(value).normalize('NFC')
    : '';
}

/** Whether an object is one word with its fields, and not a group of words. */
function isRecord(fields: Fields): boolean {
  if (fields.some(([key, value]) => labelOf(key) === 'word' && !isContainer(value))) return true;
  return fields.every(
    ([key, value]) => !isContainer(value) || (labelOf(key) === 'hint' && isFlatList(value)),
  );
}

/** Flattens lists of words, of pairs or of records, however they are nested. A key above a list is its heading. */
export function readForeignJson(json: unknown, budget: Budget): Sheet {
  const rows: Row[] = [];
  const labels: string[] = [];
  let unsure = false;
  const add = (cells: string[], kind?: Row['kind'], level?: number) =>
    budget.add(rows, { line: rows.length + 1, cells, kind, level });

  function addRecord(fields: Fields): void {
    const cells: (string | undefined)[] = [];
    for (const [key, value] of fields) {
      if (!labels.includes(key) && labels.push(key) > MAX_COLUMNS)
        throw new ImportError('too-many-cells');
      cells[labels.indexOf(key)] = textOf(value);
    }
    add(Array.from(cells, (cell) => cell ?? ''));
  }

  function readList(items: unknown[], depth: number): void {
    for (const item of items) {
      if (!isContainer(item)) add([textOf(item)]);
      else if (isFlatList(item)) add(item.map((each) => textOf(each)));
      else if (!Array.isArray(item) && isRecord(Object.entries(item)))
        addRecord(Object.entries(item));
      else read(item, depth + 1);
    }
  }

  /** Either a group with its name and its lists, or words as keys with their hints or fields. */
  function readObject(fields: Fields, depth: number): void {
    const grouping = fields.some(([, value]) => isContainer(value));
    const named = fields.find(
      ([key, value]) =>
        grouping && typeof value === 'string' && (NAMES.test(key) || labelOf(key) === 'group'),
    );
    if (named) add([textOf(named[1])], 'heading', depth);
    // Beside a list that is called "words", no other list is one.
    const hasWords = fields.some(([key, value]) => labelOf(key) === 'word' && Array.isArray(value));
    const arrays = fields.filter(([, value]) => isFlatList(value));
    unsure ||= !hasWords && arrays.length > 1 && !arrays.every(([key]) => namesList(key));
    for (const [key, value] of fields) {
      const inner = isContainer(value) && !Array.isArray(value) ? Object.entries(value) : [];
      const describes = isRecord(inner) && inner.some(([each]) => labelOf(each));
      if (key === named?.[0]) continue;
      if (!isContainer(value)) add([key, textOf(value)], grouping ? 'comment' : undefined);
      else if (hasWords && labelOf(key) !== 'word' && isFlatList(value))
        for (const each of value) add([textOf(each)], 'aside');
      else if (describes)
        addRecord(
          inner.some(([each]) => labelOf(each) === 'word') ? inner : [['word', key], ...inner],
        );
      else {
        if (
          !named &&
          !(fields.length === 1 && depth === 0) &&
          !/^(words|w(ö|oe)rter|data|items|list)$/i.test(key)
        )
          add([key], 'heading', depth);
        read(value, depth + 1);
      }
    }
  }

  function read(value: unknown, depth: number): void {
    if (depth > MAX_DEPTH) throw new ImportError('too-deep');
    if (Array.isArray(value)) readList(value, depth);
    else if (isContainer(value)) readObject(Object.entries(value), depth);
  }

  read(json, 0);
  const { language }: Record<string, unknown> = Object(json);
  const stated =
    typeof language === 'string' && /^\w\w(-|$)/.test(language) && isLanguage(language);
  return { name: '', content: { rows, labels, unsure }, theme: stated ? { language } : {} };
}
