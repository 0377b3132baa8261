import { type ReactNode, useState } from 'react';
import { TwistDialog } from '../../engine/twists/TwistDialog.tsx';
import { TwistLabel } from '../../engine/twists/TwistLabel.tsx';
import type { Twist } from '../../rules/round/twist-kinds.ts';
import { twistFor } from '../../rules/round/twists.ts';
import { useSettings } from '../../stores/settings.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { type ClassicGame, DARE_FACTOR, offeredDare } from './score.ts';
import { classicGames } from './store.ts';

/** Offers a twist on the next word. "Next word" beside it declines. */
export function Dare({ game }: { game: ClassicGame }): ReactNode {
  const text = useText().run;
  const [asking, setAsking] = useState(false);
  const twist = offeredDare(game);

  function accept(offered: Twist): void {
    classicGames.guess.act({
      type: 'dare',
      twist: twistFor(offered, useSettings.getState().clock),
    });
    void classicGames.guess.next();
  }

  return (
    twist && (
      <>
        <Button
          className="dare"
          label={text.dare}
          aria-haspopup="dialog"
          onClick={() => setAsking(true)}
        />
        {asking && (
          <TwistDialog
            twist={twist}
            title={text.dareTitle}
            ready={text.accept}
            onReady={() => accept(twist)}
            onClose={() => setAsking(false)}
          >
            <p className="callout">{text.dareTerms}</p>
          </TwistDialog>
        )}
      </>
    )
  );
}

export function DareBanner({ game }: { game: ClassicGame }): ReactNode {
  const { twist, waited } = game.run;
  const { round } = game;
  return (
    twist &&
    round && (
      <p className="banner label">
        <TwistLabel {...{ twist, round, waited }} act={classicGames.guess.act} />{' '}
        <span>×{DARE_FACTOR}</span>
      </p>
    )
  );
}
