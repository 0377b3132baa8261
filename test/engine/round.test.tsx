// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { reduce } from '../../src/rules/round/reducer.ts';
import { loadScenes } from '../../src/skins/modern/Backdrop.tsx';
import { showLanguage } from '../../src/ui/locale/text.ts';
import { RoundScreen } from '../../src/engine/round/RoundScreen.tsx';
import { roundOf } from '../rules/helpers.ts';

await Promise.all([showLanguage(), loadScenes()]);
afterEach(cleanup);

function Game({ word, ...props }) {
  const [[round, events, number], setStep] = useState([roundOf(word), [], 0]);
  const act = (action) => setStep(([before, , count]) => [...reduce(before, action), count + 1]);
  return (
    <RoundScreen
      round={round}
      turn={{ number, events }}
      scene="meadow"
      topic="Tiere"
      act={act}
      {...props}
    />
  );
}

function start(word, props = {}) {
  const next = vi.fn<() => void>();
  render(<Game word={word} next={next} {...props} />);
  return { user: userEvent.setup(), next };
}

const button = (name) => screen.getByRole('button', { name });
const misses = () => screen.getByRole('main').dataset.misses;
const said = () => screen.getByRole('status').textContent.trim();

test('each outcome, the pattern and the misses left are announced', async () => {
  const { user } = start('Uhu');
  await user.keyboard('u');
  expect(said()).toBe('U is in the word twice. U, blank, U. 6 lives left.');
  await user.click(button('X'));
  expect(said()).toBe('X is not in the word. U, blank, U. 5 lives left.');
  expect(button('X, not in the word')).toHaveFocus();
  await user.keyboard('x');
  expect(said()).toContain('You have already tried X.');
  await user.keyboard('h');
  expect(said()).toBe('H is in the word once. You got it! The word is Uhu. A hint');
  expect(button('Next word')).toHaveFocus();
});

test.each([
  ['a held key', { key: 'x', repeat: true }],
  ['Ctrl', { key: 'x', ctrlKey: true }],
  ['Meta', { key: 'x', metaKey: true }],
  ['a dead key', { key: 'Dead' }],
  ['unfinished IME input', { key: 'x', isComposing: true }],
  ['a key that is not on the keyboard', { key: 'ö' }],
])('%s is free', (_, key) => {
  start('Uhu');
  fireEvent.keyDown(document.body, key);
  expect(misses()).toBe('0');
});

test('a guess is the character typed, with AltGr too', () => {
  start('Fuß');
  fireEvent.keyDown(document.body, { key: 'ß', code: 'KeyS', ctrlKey: true, altKey: true });
  expect(button('ß, in the word')).toBeInTheDocument();
});

test('typing in a field is no guess', async () => {
  const { user } = start('Uhu');
  render(<input aria-label="Field" />);
  await user.type(screen.getByLabelText('Field'), 'x');
  expect(misses()).toBe('0');
});

test('the hint is free and noted with the result', async () => {
  const { user } = start('Uhu');
  expect(screen.queryByText('A hint')).toBeNull();
  await user.click(button(/^Hint/));
  expect(said()).toBe('Hint: A hint');
  await user.keyboard('uh');
  expect(screen.getByRole('heading')).toHaveTextContent('Perfect! (with the hint)');
});

test('the word is solved with the same tiles, and a wrong try gives the focus back', async () => {
  const { user } = start('Uhu');
  await user.click(button(/Solve/));
  await user.keyboard('uhx{Enter}');
  expect(misses()).toBe('1');
  expect(screen.getByText('That is not the word.', { selector: '.clue *' })).toBeVisible();
  expect(screen.getByRole('region', { name: 'The word' })).toHaveFocus();
  await user.click(button(/Solve/));
  for (const name of ['U', 'X', 'Erase', 'H', 'U', 'Check']) await user.click(button(name));
  expect(screen.getByRole('main')).toHaveAttribute('data-status', 'won');
});

test('giving up asks first when a streak is at stake', async () => {
  const { user } = start('Uhu', { stake: 'Your streak ends.' });
  await user.click(button('Give up'));
  await user.keyboard('{Enter}');
  expect(screen.getByRole('main')).toHaveAttribute('data-status', 'playing');
  await user.click(button('Give up'));
  await user.click(button('Give up'));
  expect(screen.getByRole('heading')).toHaveTextContent('You gave up');
});

test('after the round only Enter or the button moves on', async () => {
  const { user, next } = start('Uhu');
  await user.keyboard('uhx');
  await user.click(button('A'));
  expect([misses(), next.mock.calls.length]).toEqual(['0', 0]);
  await user.keyboard('{Enter}');
  expect(next).toHaveBeenCalledOnce();
});
