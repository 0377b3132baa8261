import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import { choiceOf, classic } from '../../stores/classic.ts';
import { chosenTheme } from '../../stores/library.ts';
import { useSettings } from '../../stores/settings.ts';
import { Icon } from '../parts/Icon.tsx';
import { DOWN } from '../parts/icons.ts';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { Trouble } from '../parts/Trouble.tsx';
import { RoundScreen } from '../round/RoundScreen.tsx';
import './classic.css';

const Picker = lazy(() => import('./Picker.tsx'));

export default function ClassicScreen(): ReactNode {
  const text = useText(PLAY);
  const settings = useSettings();
  const { game, turn, failed } = classic.use();
  const [picking, setPicking] = useState(false);
  const choice = choiceOf(settings).name;
  const theme = chosenTheme(settings)?.name ?? text.allThemes;
  const waiting = game !== null && game.round.tried.length > 0 && game.source.choice !== choice;

  useEffect(() => void classic.settle(), [choice, settings.limit]);

  return (
    <>
      <TopBar>
        <button
          className="button theme-button"
          aria-haspopup="dialog"
          onClick={() => setPicking(true)}
        >
          <span className="unseen">{text.chooseTheme}: </span>
          <span className="name">{waiting ? text.nextTheme(theme) : theme}</span>
          <Icon path={DOWN} />
        </button>
        <dl className="tally">
          <div data-lit={Boolean(game?.streak) || undefined}>
            <dt>{text.streak}</dt>
            <dd>{game?.streak ?? 0}</dd>
          </div>
          <div>
            <dt>{text.best}</dt>
            <dd>{game?.best ?? 0}</dd>
          </div>
        </dl>
      </TopBar>
      {failed && <Trouble title={text.noWords} advice={text.noWordsAdvice} />}
      {game && !failed && (
        <RoundScreen
          round={game.round}
          turn={turn}
          topic={game.source.name}
          stake={game.streak > 0 ? text.reallyGiveUp(game.streak) : undefined}
          act={classic.act}
          next={() => void classic.next()}
        />
      )}
      <Suspense>{picking && <Picker onClose={() => setPicking(false)} />}</Suspense>
    </>
  );
}
