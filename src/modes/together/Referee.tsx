import type { ReactNode } from 'react';
import { canFillScreen, toggleFullScreen } from '../../platform/screen/display.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { useNames } from './names.ts';
import { totals, type Match } from './rules/match.ts';
import { MAX_NAME } from './save.ts';
import { move } from './store.ts';

/** For whoever runs the game, and has to put something right. */
export function Referee({ match, onClose }: { match: Match; onClose: () => void }): ReactNode {
  const { together: text, sharing } = useText();
  const names = useNames(match.setup.seats);

  const button = (label: string, action: () => void) => (
    <Button
      label={label}
      onClick={() => {
        onClose();
        action();
      }}
    />
  );

  return (
    <Dialog title={text.correct} onClose={onClose}>
      <ul className="corrections">
        {totals(match).map((score, side) => (
          <li key={side} className={`side-${side}`} data-rapid>
            <Field
              label={text.nameOf(side + 1)}
              placeholder={names[side]}
              value={match.setup.seats[side]?.name}
              maxLength={MAX_NAME}
              onChange={(name) => move({ type: 'rename', side, name })}
            />
            <Button
              aria-label={text.less(names[side] ?? '')}
              onClick={() => move({ type: 'correct', side, by: -1 })}
            >
              -
            </Button>
            <output>{score}</output>
            <Button
              aria-label={text.more(names[side] ?? '')}
              onClick={() => move({ type: 'correct', side, by: 1 })}
            >
              +
            </Button>
          </li>
        ))}
      </ul>
      {match.play && button(text.withdraw, () => move({ type: 'withdraw' }))}
      {canFillScreen() && button(sharing.fullScreen, toggleFullScreen)}
      <LinkButton label={text.toSetup} href={hrefTo('together')} />
    </Dialog>
  );
}
