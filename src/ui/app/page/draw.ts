// The markup of RoundScreen, Word and Tiles, as far as it takes to guess. A test compares the two.
import type { Settings } from '../../../formats/saves/settings.ts';
import type { Round } from '../../../rules/round/round.ts';
import type { StreakGame } from '../../../rules/round/streak.ts';
import { viewOf, type View } from '../../../rules/round/view.ts';
import { columnsFor, keyboardRows } from '../../../rules/words/keyboard.ts';
import { letterTyped } from '../../round/typing.ts';
import { slotWidth, wordMargin, wordsOf } from '../../round/wrapping.ts';
import { element } from './element.ts';
import { guess, type FirstRound } from './first-round.ts';

function drawWord(view: View): HTMLElement {
  const words = wordsOf(view.slots);
  const runs = words.map((word) => {
    const slots = word.map(({ state, text }) => {
      const slot = element('span', `slot ${state}`, element('span', '', text));
      if (state !== 'given') slot.dataset.slot = '';
      return slot;
    });
    const run = element('span', 'run', ...slots);
    run.style.marginInline = wordMargin(word.length);
    return run;
  });
  const slots = Object.assign(element('div', 'slots', ...runs), {
    lang: view.language,
    dir: view.direction,
  });
  slots.style.fontSize = slotWidth(words.map((word) => word.length));
  return slots;
}

function drawPanel({ puzzle, hinted }: Round): HTMLElement {
  // A long hint makes the panel higher. The empty line is for the clue.
  const lines = hinted ? [element('p', 'clue', '\u00a0'), element('p', 'hint', puzzle.hint)] : [];
  return element('div', 'panel', element('div', 'message', ...lines));
}

/** Draws a round, and takes guesses for as long as it is on the page. */
export function showFirstRound(
  root: HTMLElement,
  { game: first, newcomer }: FirstRound,
  settings: Settings,
): void {
  const { keys, language } = first.round.puzzle;
  const rows = keyboardRows(keys, settings.layout, language);
  const tiles = new Map(keys.map((key) => [key, element('button', 'tile', key)]));
  const board = element(
    'section',
    'tiles',
    ...rows.map((row) => element('div', 'tile-row', ...row.flatMap((key) => tiles.get(key) ?? []))),
  );
  const word = element('section', 'word');
  // Until the figure is there, dots in the sky show the misses that are left.
  const left = element('p', 'misses-left');
  const main = element(
    'main',
    'round',
    element('div', 'stage', left),
    word,
    drawPanel(first.round),
    board,
  );

  function show(game: StreakGame | undefined): void {
    if (!game) return;
    const view = viewOf(game.round, settings.letterCase);
    Object.assign(main.dataset, { status: view.status, misses: view.misses });
    left.textContent = '•'.repeat(view.limit - view.misses).padEnd(view.limit, '×');
    board.dir = view.direction;
    word.replaceChildren(drawWord(view));
    for (const [letter, tile] of tiles) {
      const state = view.tiles.get(letter) ?? 'unused';
      Object.assign(tile.dataset, { letter, state });
      tile.setAttribute('aria-disabled', String(view.status !== 'playing' || state !== 'unused'));
    }
  }

  main.classList.toggle('system-font', newcomer);
  left.setAttribute('aria-hidden', 'true');
  board.style.setProperty('--columns', String(columnsFor(rows)));
  for (const [letter, tile] of tiles) tile.addEventListener('click', () => show(guess(letter)));
  addEventListener('keydown', (event) => {
    const letter = main.isConnected && letterTyped(event);
    if (!letter) return;
    event.preventDefault();
    show(guess(letter));
  });
  show(first);
  root.append(element('div', 'top-bar'), main);
}
