import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Theme } from '../../rules/words/theme.ts';
import { sendersLayout } from '../../stores/keyboard.ts';
import { ownThemeById } from '../../stores/library/own-themes.ts';
import { packFor } from '../../stores/library/packs.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { hrefTo, routeTo } from '../../ui/frame/routes.ts';
import { BACK, PRINTER, REFRESH } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { useThemeSelect } from '../../ui/picker/theme-select.tsx';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { AddressField, useGameAddress } from '../sharing/address.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { codeFor } from './code.ts';
import { Sheets } from './Sheets.tsx';
import { KINDS, listed, makeWorksheet, type Choice } from './worksheet.ts';
import './paper.css';

const COUNTS = [10, 15, 20, 25, 30];
const SLIP_COUNTS = [10, 20, 30, 50];

/** Without a count, a short list goes on the sheet whole. */
type Wishes = Omit<Choice, 'count'> & { count?: number; withKey: boolean };

const FIRST: Wishes = { kind: 'gaps', hard: false, edition: 1, withKey: true };

/** The numbers of words on offer, and the one nearest to the teacher's wish. */
function countsFor({ kind, count }: Wishes, size: number): { counts: number[]; count: number } {
  const counts = [
    ...new Set((kind === 'slips' ? SLIP_COUNTS : COUNTS).map((each) => Math.min(each, size))),
  ];
  const wanted = count ?? (counts.includes(size) ? size : 15);
  return { counts, count: counts.find((each) => each >= wanted) ?? Math.max(...counts) };
}

function Paper({ theme, children }: { theme: Theme; children: ReactNode }): ReactNode {
  const { paper: text, classroom } = useText();
  // In the history's entry, so that a reload still shows the sheet that was printed.
  const [wishes, setWishes] = useState<Wishes>(() => ({ ...FIRST, ...history.state?.paper }));
  useEffect(() => history.replaceState({ paper: wishes }, ''), [wishes, theme]);
  const wish = (change: Partial<Wishes>) => setWishes({ ...wishes, ...change });

  const pack = useMemo(() => packFor(theme), [theme]);
  const { kind, hard, edition, withKey } = wishes;
  const size = pack.cards.length;
  const { counts, choice, sheet } = useMemo(() => {
    const { count, ...rest } = countsFor(wishes, pack.cards.length);
    const made = { ...wishes, count };
    return { ...rest, choice: made, sheet: makeWorksheet(pack, made) };
  }, [pack, wishes]);
  const address = useGameAddress();
  const { link, bare } = useMemo(() => {
    const presets = { ...ownThemeById(theme.id)?.presets, layout: sendersLayout() };
    return codeFor({ theme, presets }, sheet.cards, address, kind === 'slips' ? 'slip' : 'head');
  }, [theme, sheet, address, kind]);
  const empty = sheet.cards.length === 0;

  return (
    <>
      <div className="card choices">
        {children}
        <Select
          label={text.kind}
          options={KINDS.map((each) => [each, text.kinds[each]] as const)}
          value={kind}
          onChange={(chosen) => wish({ kind: chosen })}
        />
        {counts.length > 1 && (
          <RadioGroup
            label={classroom.drawnWords(size)}
            options={counts}
            value={choice.count}
            name={String}
            onChange={(chosen) => wish({ count: chosen })}
          />
        )}
        {kind === 'search' && (
          <Switch label={text.hard} on={hard} onChange={(on) => wish({ hard: on })} />
        )}
        <Switch label={text.withKey} on={withKey} onChange={(on) => wish({ withKey: on })} />
        <div className="buttons">
          <Button
            primary
            icon={PRINTER}
            label={classroom.print}
            disabled={empty}
            onClick={() => print()}
          />
          <Button
            icon={REFRESH}
            label={text.shuffle}
            onClick={() => wish({ edition: edition + 1 })}
          />
        </div>
        <output className="stack">
          <span className="unseen">{text.edition(edition)}</span>
          {empty && <span className="warning">{text.nothing}</span>}
          {sheet.leftOut.length > 0 && (
            <span className="warning">{text.leftOut(listed(sheet.leftOut))}</span>
          )}
          {sheet.noClue.length > 0 && (
            <span className="warning">{text.noClue(listed(sheet.noClue))}</span>
          )}
          {!link && <span className="warning">{text.noCode}</span>}
          {bare && <span className="note">{text.codeWithoutHints}</span>}
        </output>
        <AddressField />
      </div>
      {!empty && <Sheets {...{ theme, choice, sheet, link, withKey }} />}
    </>
  );
}

/** Worksheets from any theme or folder. Without an id it starts on the first. */
export default function PaperScreen({ id: wanted }: { id: string }): ReactNode {
  const { paper: text, themes } = useText();
  const { id, theme, select } = useThemeSelect(wanted, (chosen) =>
    goTo(routeTo('worksheets', chosen), { replace: true }),
  );
  return (
    <ScrollingScreen title={text.action} className="paper">
      {theme && (
        <Paper theme={theme}>
          <LinkButton slim icon={BACK} label={themes.allThemes} href={hrefTo('themes')} />
          {wanted && id !== wanted && <p className="warning">{themes.gone}</p>}
          {select}
        </Paper>
      )}
    </ScrollingScreen>
  );
}
