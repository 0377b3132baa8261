import { useState, type ReactNode } from 'react';
import { CLASSROOM } from '../../messages/classroom.ts';
import { MENUS } from '../../messages/menus.ts';
import { MAX_ASSIGNED } from '../../rules/hangman/assignment.ts';
import { LIMITS, type Limit } from '../../rules/hangman/round.ts';
import { countOf, LEVELS } from '../../rules/levels.ts';
import { BUILT_IN, mixIn } from '../../stores/library.ts';
import { assign } from '../../stores/markbooks.ts';
import { listingOf, playable } from '../../stores/own-themes.ts';
import { useSettings } from '../../stores/settings.ts';
import { Choice } from '../parts/Choice.tsx';
import { Complaint } from '../parts/Complaint.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { useOwn } from '../parts/own-themes.ts';
import { Select } from '../parts/Select.tsx';
import { Switch } from '../parts/Switch.tsx';
import { useText } from '../parts/text.ts';

export function Assign({
  onDone,
  onClose,
}: {
  onDone: (id: string) => void;
  onClose: () => void;
}): ReactNode {
  const text = useText(CLASSROOM);
  const menus = useText(MENUS);
  const wordLanguage = useSettings((settings) => settings.wordLanguage);
  const own = (useOwn() ?? []).filter(playable).map(listingOf);
  const themes = [
    ...new Set([...own, ...mixIn(wordLanguage), ...BUILT_IN.filter(({ mix }) => mix)]),
  ];
  const [chosen, setChosen] = useState<string>();
  const [limit, setLimit] = useState<Limit>(9);
  const [hints, setHints] = useState(true);
  const [gentle, setGentle] = useState(true);
  const theme = themes.find(({ id }) => id === chosen) ?? themes[0];
  const tooMany = theme && countOf([theme.counts], LEVELS) > MAX_ASSIGNED;

  function create(): void {
    if (theme && !tooMany)
      void assign(theme, { limit, figure: gentle ? 'balloons' : 'gallows' }, hints).then(onDone);
  }

  return (
    <Dialog title={text.create} onClose={onClose}>
      <Select
        label={text.theme}
        options={themes.map(({ id, name, counts }) => [
          id,
          `${name} (${countOf([counts], LEVELS)})`,
        ])}
        value={theme?.id}
        onChange={setChosen}
      />
      <Choice
        label={menus.limit}
        options={LIMITS}
        value={limit}
        name={String}
        onChange={setLimit}
      />
      <Switch label={text.hints} on={hints} onChange={setHints} />
      <Switch label={text.gentle} on={gentle} onChange={setGentle} />
      <Complaint>{tooMany && text.tooMany}</Complaint>
      <button className="button primary" aria-disabled={tooMany} onClick={create}>
        {text.assign}
      </button>
    </Dialog>
  );
}
