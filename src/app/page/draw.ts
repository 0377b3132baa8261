// The markup of RoundScreen, Word and Tiles, as far as it takes to guess. A test compares the two.
import { praiseFor } from '../../engine/round/speech.ts';
import type { Settings } from '../../formats/saves/settings.ts';
import { messages, openers, picture } from 'virtual:page';
import { misses, offers, status } from '../../rules/round/round.ts';
import { viewOf, type View } from '../../rules/round/view.ts';
import { columnsFor, keyboardRows } from '../../rules/words/keyboard.ts';
import { letterTyped } from '../../engine/round/typing.ts';
import { slotWidth, wordMargin, wordsOf } from '../../engine/round/wrapping.ts';
import { isVowel } from '../../rules/words/letters.ts';
import { element } from './element.ts';
import { act, type FirstRound, type PageGame } from './first-round.ts';
import type { PageText } from './load-app.ts';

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

function drawPanel(
  { round, source }: PageGame,
  text: PageText,
  showHint: () => void,
): HTMLElement[] {
  const { word, hint } = round.puzzle;
  if (status(round) !== 'playing') {
    const verdict = element(
      'h2',
      'verdict',
      status(round) === 'won' ? praiseFor(round, text) : text.lost,
    );
    return [
      element(
        'div',
        'message',
        verdict,
        element('p', 'hint', element('strong', '', word), hint && ` – ${hint}`),
      ),
    ];
  }
  const clue = element('p', 'clue', source.name);
  if (round.hinted) return [element('div', 'message', clue, element('p', 'hint', hint))];
  const button = element('button', 'page-hint', text.hint);
  button.addEventListener('click', showHint);
  return [element('div', 'message', clue), ...(offers(round, 'hint') ? [button] : [])];
}

/** The picture as the app will draw it. What the page cannot draw as hers, it leaves out. */
function pictureOf(
  { round, source, terms, streak }: PageGame,
  settings: Settings,
): [scene: string, figure: string] {
  const { figure, drawing, hat, outfit } = { ...settings, ...terms };
  const [count, outcome] = [misses(round), status(round)];
  const isUsual =
    figure === 'gallows' && !drawing && ['', 'straw'].includes(hat) && outfit === '---';
  const fitsLimit = round.limit === picture.figures.length - 1 || count === 0;
  // The day wears on with the wins of a run.
  const inOpener =
    source.theme === openers[round.puzzle.language]?.id && streak <= Number(outcome === 'won');
  const scene = document.documentElement.dataset.scheme === 'dark' ? picture.night : picture.day;
  return [
    inOpener ? scene : '',
    isUsual && fitsLimit ? (outcome === 'won' ? picture.won : (picture.figures[count] ?? '')) : '',
  ];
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
  const panel = element('div', 'panel');
  const text = messages[settings.language];
  const guess = (letter: string) => act({ type: 'letter', letter });
  // Without a figure, dots in the sky show the lives that are left.
  const left = element('p', 'misses-left');
  const stage = element('div', 'stage');
  let drawn: string | undefined;
  const main = element('main', 'round', stage, word, panel, board);

  function show(game: PageGame | undefined): void {
    if (!game) return;
    const view = viewOf(game.round, game.terms.letterCase ?? settings.letterCase);
    if (text)
      panel.replaceChildren(
        ...drawPanel(game, text, () => show(act({ type: 'help', help: 'hint' }))),
      );
    Object.assign(main.dataset, { status: view.status, misses: view.misses });
    left.textContent = '•'.repeat(view.limit - view.misses).padEnd(view.limit, '×');
    const [scene, figure] = pictureOf(game, settings);
    // The scene stays, since parsing it again would slow the answer to a miss.
    if (drawn === undefined) stage.innerHTML = scene;
    if (drawn !== figure) {
      for (const old of stage.querySelectorAll(':scope > :not(.backdrop)')) old.remove();
      stage.insertAdjacentHTML('beforeend', (drawn = figure));
    }
    if (!figure) stage.append(left);
    board.dir = view.direction;
    word.replaceChildren(drawWord(view));
    for (const [letter, tile] of tiles) {
      const state = view.tiles.get(letter) ?? 'unused';
      Object.assign(tile.dataset, { letter, state }, isVowel(letter) && { vowel: true });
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
