import { Fragment, type ReactNode, useState } from 'react';
import { baseLanguage } from '../../languages/index.ts';
import { newEntries } from '../../rules/words/editing.ts';
import type { Content } from '../../rules/words/entry.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { ownThemeById } from '../../stores/library/own-themes.ts';
import { SCHOOL_LISTS, type SchoolList } from '../../themes/school/lists.ts';
import { useText } from '../../ui/locale/text.ts';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
export interface SchoolListsProps {
  language: string;
  onChoose: (theme: Theme) => void;
  onClose: () => void;
}

function weeksOf({ table }: SchoolList): Content[][] {
  const weeks: Content[][] = [];
  for (const [week, word = '', sentence] of table
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t')))
    (weeks[Number(week) - 1] ??= []).push({ word, hint: '', sentence });
  return weeks;
}

/** A chosen week becomes one of the player's own themes, and so stays out of the built-in mixes. */
export default function SchoolLists({ language, onChoose, onClose }: SchoolListsProps): ReactNode {
  const text = useText().practice;
  const [list, setList] = useState(
    SCHOOL_LISTS.find((each) => baseLanguage(each.language) === language) ?? SCHOOL_LISTS[0],
  );
  useOwnThemeList();
  if (!list) return null;
  return (
    <Dialog title={text.schoolLists} className="school-lists" onClose={onClose}>
      <Select
        label={text.schoolList}
        options={SCHOOL_LISTS.map((each) => [each, each.name] as const)}
        value={list}
        onChange={setList}
      />
      {weeksOf(list).map((words, at) => {
        const id = `school-${list.id}-${at + 1}`;
        const name = `${list.name} · ${text.week(at + 1)}`;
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
          <Fragment key={id}>
            {list.levels?.[at + 1] && <h3 lang={list.language}>{list.levels[at + 1]}</h3>}
            <button className="button" onClick={() => onChoose(ownThemeById(id) ?? theme)}>
              <span>
                {text.week(at + 1)} {ownThemeById(id) && <small>({text.usedBefore})</small>}
              </span>{' '}
              <span className="note" lang={list.language}>
                {words.map(({ word }) => word).join(', ')}
              </span>
            </button>
          </Fragment>
        );
      })}
      <p className="note">
        <span lang={list.language}>{list.credit}</span> {text.modelWritten}
      </p>
    </Dialog>
  );
}
