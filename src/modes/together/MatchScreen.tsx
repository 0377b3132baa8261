import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { canFillScreen, keepAwake, toggleFullScreen } from '../../platform/display.ts';
import type { Action } from '../../rules/round/reducer.ts';
import { misses, status } from '../../rules/round/round.ts';
import { puzzleFor, type Secret } from '../../rules/round/secret.ts';
import { useScene } from '../../stores/library/scenes.ts';
import { DealError } from '../../ui/frame/ErrorScreen.tsx';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Undo } from '../../ui/frame/Undo.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { EXPAND, MORE, SKIP, UNDO } from '../../ui/icons/more-icons.ts';
import { usePlayText, useText } from '../../ui/locale/text.ts';
import { RoundScreen } from '../../ui/round/RoundScreen.tsx';
import { SecretForm } from '../../ui/round/SecretForm.tsx';
import { useComputer } from './computer.ts';
import { useNames } from './names.ts';
import { Podium } from './Podium.tsx';
import { Referee } from './Referee.tsx';
import {
  isOver,
  isTyped,
  setterOf,
  totals,
  wordCount,
  type Match,
  type Play,
} from './rules/match.ts';
import { computerToMove } from './rules/moves.ts';
import { deal, matchStore, move, needsDeal } from './store.ts';
import { Teams } from './Teams.tsx';

/** While the computer thinks, nobody guesses for it. */
function act(action: Action): void {
  const { match } = matchStore.getState();
  if (match && !computerToMove(match)) move(action);
}

function Guessing({ match, play }: { match: Match; play: Play }): ReactNode {
  const text = useText().together;
  const { missesLeft } = usePlayText();
  const names = useNames(match.setup.seats);
  const { turn, made } = useStore(matchStore);
  const scene = useScene(play.theme);
  const { round } = play;
  useComputer(match);

  const scores = totals(match)
    .map((score, side) => `${names[side]} ${score}`)
    .join(', ');
  const whose = `${text.turnOf(names[play.turn] ?? '')} ${missesLeft(round.limit - misses(round))}.`;
  const setter = names[setterOf(match) ?? -1];
  const verdict = {
    playing: undefined,
    won: text.gotIt(names[play.turn] ?? ''),
    lost: setter ? text.setterScores(setter) : text.nobody,
  }[status(round)];
  const news = made === 'tick' || made === 'skip' || made === 'undo' ? text.news[made] : '';
  return (
    <RoundScreen
      {...{ round, turn, scene, act, verdict }}
      topic={play.topic}
      standing={`${news} ${verdict ?? whose} ${text.scores}: ${scores}.`}
      next={() => move({ type: 'next' })}
      nextLabel={match.at + 1 >= wordCount(match.setup) ? text.toPodium : undefined}
    />
  );
}

function Setting({ match }: { match: Match }): ReactNode {
  const { together: text, duel } = useText();
  const setter = useNames(match.setup.seats)[setterOf(match) ?? -1];
  const topic = setter ? text.wordOf(setter) : text.hostsWord;
  const take = (secret: Secret) =>
    move({ type: 'word', puzzle: puzzleFor(secret), theme: '', topic });
  return (
    <main className="page narrow">
      <SecretForm
        heading={setter ? text.setFor(setter) : text.hostSets}
        language={match.setup.language}
        watched
        submit={[duel.start, take]}
      />
    </main>
  );
}

export function MatchScreen({ match }: { match: Match }): ReactNode {
  const { together: text, notices, sharing, menus } = useText();
  const failure = useStore(matchStore, (state) => state.failure);
  const [refereeing, setRefereeing] = useState(false);
  const { play, at, deciders, history } = match;
  const [over, due] = [isOver(match), needsDeal(match)];

  useEffect(keepAwake, []);
  useEffect(() => void (due && deal()), [due, match]);

  const control = (label: string, icon: string, action: () => void, usable = true) => (
    <button
      className={icon === EXPAND ? 'icon-button wide-only' : 'icon-button'}
      aria-label={label}
      title={label}
      aria-disabled={!usable}
      onClick={action}
    >
      <Icon path={icon} />
    </button>
  );

  function screen(): ReactNode {
    if (over) return <Podium match={match} />;
    if (play) return <Guessing match={match} play={play} />;
    return isTyped(match) ? (
      <Setting key={at} match={match} />
    ) : (
      failure && <DealError {...failure} />
    );
  }

  const progress = deciders ? text.decidingWord : text.progress(at + 1, wordCount(match.setup));
  return (
    <>
      <TopBar title={over ? menus.screens.together.name : progress}>
        {control(notices.undo, UNDO, () => move({ type: 'undo' }), history.length > 0)}
        {!over &&
          control(
            text.skip,
            SKIP,
            () => move({ type: 'skip' }),
            play !== null && status(play.round) === 'playing',
          )}
        {control(text.correct, MORE, () => setRefereeing(true))}
        {canFillScreen() && control(sharing.fullScreen, EXPAND, toggleFullScreen)}
      </TopBar>
      {!over && <Teams match={match} />}
      {screen()}
      {history.length === 0 && <Undo floating />}
      {refereeing && <Referee match={match} onClose={() => setRefereeing(false)} />}
    </>
  );
}
