import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { freshSeed } from '../../../platform/seed.ts';
import { someOf } from '../../../rules/shuffle.ts';
import type { Presets } from '../../../rules/words/editing.ts';
import { folderIn } from '../../../rules/words/folders.ts';
import { type Theme, writtenEntries } from '../../../rules/words/theme.ts';
import { packFor } from '../../../stores/library/packs.ts';
import { today } from '../../../stores/today.ts';
import { currentRoute, goTo } from '../../../ui/frame/address.ts';
import { parseRoute, routeTo } from '../../../ui/frame/routes.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { FieldError } from '../../../ui/widgets/FieldError.tsx';
import { RadioGroup } from '../../../ui/widgets/RadioGroup.tsx';
import { Switch } from '../../../ui/widgets/Switch.tsx';
import { useSending } from '../../sharing/sending.tsx';
import { Filing } from './Filing.tsx';
import { assign } from './markbooks.ts';
import { useLatestRoster, useRosterList } from '../roster/rosters.ts';
import { MAX_ASSIGNED } from '../rules/assignment.ts';
import type { Markbook } from '../rules/marks.ts';
import { presentIn } from '../rules/roster.ts';

/** How many words can be drawn. */
const DRAWS = [10, 20, 50, MAX_ASSIGNED];

/** The id of an assignment that has just been made, and so shows its code at once. */
export const useFresh = create<string | undefined>(() => undefined);

/** Results can be compared only if these are the same for everyone. */
const FOR_A_CLASS = { figure: 'balloons', limit: 9 } as const;

interface Props {
  theme: Theme;
  presets: Presets;
  onPresets: (presets: Presets) => void;
}

/** The form for an assignment, once its theme is chosen. */
export function Assigning({ theme, presets, onPresets }: Props): ReactNode {
  const { terms, hints, warning, options } = useSending(theme, presets, onPresets, FOR_A_CLASS);
  const { classroom: text, classes } = useText();
  const rosters = useRosterList();
  const [filed, setFiled] = useState<Pick<Markbook, 'day' | 'roster'>>({ day: today() });
  const [withNames, setWithNames] = useState(false);
  const [draw, setDraw] = useState<number>();
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState(false);
  const latest = useLatestRoster() ?? (rosters.length === 1 ? rosters[0]?.id : undefined);
  const roster = rosters.find(({ id }) => id === ('roster' in filed ? filed.roster : latest));
  const cards = writtenEntries(packFor(theme));
  const draws = [...new Set(DRAWS.map((count) => Math.min(count, cards.length)))];
  const wanted = draw ?? (folderIn(theme.id) || cards.length > MAX_ASSIGNED ? 20 : MAX_ASSIGNED);
  const drawn = draws.find((count) => count >= wanted) ?? Math.max(...draws);

  async function make(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const some = { ...theme, words: someOf(cards, drawn, freshSeed()) };
    const named = withNames && roster ? presentIn(roster) : undefined;
    const id = await assign(
      { theme: some, terms: { ...FOR_A_CLASS, ...terms }, children: named },
      { hints, day: filed.day, roster: roster?.id },
    );
    if (id === undefined) {
      setFailed(true);
      return setBusy(false);
    }
    useFresh.setState(id, true);
    useLatestRoster.setState(roster?.id, true);
    // Back should lead to where she came from, not to the form.
    goTo(routeTo('classOrBook', id), {
      replace: parseRoute(currentRoute())[0] === 'newAssignment',
    });
  }

  if (cards.length === 0) return <p className="warning">{text.noPictures}</p>;
  return (
    <>
      {warning}
      <Filing
        day={filed.day}
        roster={roster?.id}
        onChange={(change) => setFiled({ ...filed, ...change })}
      />
      {roster && (
        <Switch
          label={classes.withNames}
          note={classes.withNamesNote}
          on={withNames}
          onChange={setWithNames}
        />
      )}
      {draws.length > 1 && (
        <RadioGroup
          label={text.drawnWords(cards.length)}
          options={draws}
          value={drawn}
          name={String}
          onChange={setDraw}
        />
      )}
      {options}
      <FieldError>{failed && !busy && text.notCreated}</FieldError>
      <Button primary label={text.assign} aria-disabled={busy} onClick={() => void make()} />
    </>
  );
}
