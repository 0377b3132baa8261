import { Budget, MAX_PAGES } from '../limits.ts';
import { textOf } from '../outline.ts';
import { hasLetter, ImportError, type Sheet } from '../source.ts';
import { outlineOfPages, type Piece } from './pages.ts';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';

async function loadReader(): Promise<typeof import('pdfjs-dist')> {
  // Text needs no canvas, but without one Node lacks this class and PDF.js warns as it loads.
  const { warn } = console;
  Object.assign(globalThis, { DOMMatrix: globalThis.DOMMatrix ?? class {} });
  console.warn = () => {};
  try {
    // With its worker's code at hand, PDF.js starts no worker of its own.
    await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    console.warn = warn;
  }
}

/** The text of each page, in upright pieces with their places. */
async function piecesOf(bytes: Uint8Array, budget: Budget): Promise<Piece[][]> {
  const { getDocument, Util } = await loadReader();
  const task = getDocument({ data: new Uint8Array(bytes), isEvalSupported: false, verbosity: 0 });
  try {
    const document = await task.promise;
    if (document.numPages > MAX_PAGES) throw new ImportError('too-many-pages');
    const pages: Piece[][] = [];
    for (let number = 1; number <= document.numPages; number += 1) {
      const page = await document.getPage(number);
      const view = page.getViewport({ scale: 1 }).transform;
      const pieces: Piece[] = [];
      // Not `getTextContent`, whose `for await` on a stream Safari lacks.
      const reader = page.streamTextContent().getReader();
      for (let read; !(read = await reader.read()).done;)
        for (const { str, transform, width, height } of read.value.items as TextItem[]) {
          budget.takeText(str);
          const [across = 0, slant = 0, , , left = 0, y = 0] = Util.transform(view, transform);
          if (str.trim() && Math.abs(slant) < across / 10)
            pieces.push({
              text: str.normalize('NFC'),
              left,
              right: left + width,
              top: y,
              bottom: y,
              size: height,
            });
        }
      budget.takeCells(pieces.length * CELLS_PER_PIECE);
      pages.push(pieces);
    }
    return pages;
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(Object(error).name === 'PasswordException' ? 'locked-pdf' : 'broken-pdf');
  } finally {
    await task.destroy();
  }
}

/** A placed piece of text takes some ten times the room of a cell. */
const CELLS_PER_PIECE = 10;

export async function readPdf(bytes: Uint8Array, budget: Budget): Promise<Sheet> {
  const pages = await piecesOf(bytes, budget);
  if (!pages.flat().some(({ text }) => hasLetter(text))) throw new ImportError('scanned');
  return { name: '', content: textOf(outlineOfPages(pages)) };
}
