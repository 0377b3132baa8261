import { type ReactNode, useCallback, useState } from 'react';
import { baseLanguage } from '../../languages/index.ts';
import { downloaded } from '../../platform/network.ts';
import { newEntries } from '../../rules/words/editing.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { ownIdFor, ownThemeById } from '../../stores/library/own-themes.ts';
import { loadSets, SCHOOL_LISTS } from '../../themes/school/lists.ts';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { useText } from '../../ui/locale/text.ts';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
interface Props {
  language: string;
  onChoose: (theme: Theme) => void;
  onClose: () => void;
}

/** A chosen set becomes one of the player's own themes, and so stays out of the built-in mixes. */
export function SchoolLists({ language, onChoose, onClose }: Props): ReactNode {
  const text = useText().practice;
  const [list, setList] = useState(
    SCHOOL_LISTS.find((each) => baseLanguage(each.language) === language) ?? SCHOOL_LISTS[0],
  );
  useOwnThemeList();
  const sets = useLoaded(useCallback(async () => list && downloaded(loadSets(list)), [list]));
  if (!list) return null;
  return (
    <Dialog title={text.schoolLists} className="school-lists" onClose={onClose}>
      <Select
        label={text.schoolList}
        options={SCHOOL_LISTS.map((each) => [each, each.name] as const)}
        value={list}
        onChange={setList}
      />
      {sets?.map(({ id: setId, name, words }) => {
        const id = ownIdFor(`school-${list.id}-${setId}`);
        const theme = {
          id,
          name,
          language: list.language,
          icon: '',
          mix: true,
          articles: false,
          words: newEntries([], words),
        };
        return (
          <Button key={id} onClick={() => onChoose(ownThemeById(id) ?? theme)}>
            <span>
              <span lang={list.language}>{name}</span>{' '}
              {ownThemeById(id) && <small>({text.usedBefore})</small>}
            </span>{' '}
            <span className="note" lang={list.language}>
              {words.map(({ word }) => word).join(', ')}
            </span>
          </Button>
        );
      })}
      <p className="note">
        <span lang={list.language}>{list.credit}</span> {text.modelWritten}
      </p>
    </Dialog>
  );
}
