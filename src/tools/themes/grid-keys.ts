import type { KeyboardEvent } from 'react';

/** How far a key moves in the grid. Without `cells` it goes to the start of the row. */
export interface Step {
  rows: number;
  cells?: number;
}

export function stepFor(event: KeyboardEvent<HTMLElement>): Step | undefined {
  const { key, currentTarget: cell, shiftKey } = event;
  if (event.nativeEvent.isComposing || event.altKey) return undefined;
  const field =
    cell instanceof HTMLInputElement || cell instanceof HTMLTextAreaElement ? cell : undefined;
  // Sideways, the caret crosses its own text first.
  const at = (place: number) =>
    !shiftKey && (!field || (field.selectionStart === place && field.selectionEnd === place));
  const isLast = [...(cell.closest('li')?.querySelectorAll('[data-cell]') ?? [])].at(-1) === cell;
  const far = event.ctrlKey || event.metaKey ? Infinity : 1;

  if (key === 'Enter' && field) return { rows: shiftKey ? -1 : 1 };
  if (key === 'ArrowDown') return { rows: far, cells: 0 };
  if (key === 'ArrowUp') return { rows: -far, cells: 0 };
  if (key === 'PageDown') return { rows: 10, cells: 0 };
  if (key === 'PageUp') return { rows: -10, cells: 0 };
  if (key === 'ArrowLeft' && at(0)) return { rows: 0, cells: -1 };
  if (key === 'ArrowRight' && !isLast && at(field?.value.length ?? 0)) return { rows: 0, cells: 1 };
  return undefined;
}
