import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameScreen } from '../../engine/GameScreen.tsx';
import type { GuessingProps } from '../../engine/round/RoundScreen.tsx';
import { isolated } from '../../languages/isolate.ts';
import { canFillScreen, keepAwake, toggleFullScreen } from '../../platform/screen/display.ts';
import { NO_SOURCE } from '../../rules/round/deal.ts';
import { misses, status, untouched } from '../../rules/round/round.ts';
import { puzzleFor, type Secret } from '../../rules/round/secret.ts';
import { useScene } from '../../stores/library/scenes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { EXPAND, MORE, SKIP, UNDO } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { SecretForm } from '../../engine/round/SecretForm.tsx';
import { useComputer } from './computer.ts';
import { useNames } from './names.ts';
import { Podium } from './Podium.tsx';
import { Referee } from './Referee.tsx';
import { isOver, isTyped, setterOf, totals, wordCount, type Match } from './rules/match.ts';
import { needsDeal } from './rules/moves.ts';
import { matchGame, move } from './store.ts';
import { Teams } from './Teams.tsx';

/** What the round's screen says of the game, where "you" would not say who. */
function useStanding(match: Match): Pick<GuessingProps, 'verdict' | 'standing' | 'banner'> {
  const text = useText().together;
  const { missesLeft } = useText().play;
  const names = useNames(match.setup.seats);
  const [event] = useStore(matchGame.store, ({ turn }) => turn.events);
  const { play } = match;
  if (!play) return {};
  const { round, remark } = play;

  const scores = totals(match)
    .map((score, side) => `${isolated(names[side] ?? '')} ${score}`)
    .join(', ');
  const whose = `${text.turnOf(names[play.turn] ?? '')} ${missesLeft(round.limit - misses(round))}.`;
  const setter = names[setterOf(match) ?? -1];
  const verdict = {
    playing: undefined,
    won: text.gotIt(names[play.turn] ?? ''),
    lost: setter ? text.setterScores(setter) : text.nobody,
  }[status(round)];
  const news = event?.type === 'passed' ? text.news[event.cause] : '';
  return {
    verdict,
    standing: `${news} ${verdict ?? whose} ${text.scores}: ${scores}.`,
    banner: remark && untouched(round) && (
      <output className="banner callout">{text.deck[remark]}</output>
    ),
  };
}

function Setting({ match }: { match: Match }): ReactNode {
  const { together: text, secret: secretText } = useText();
  const setter = useNames(match.setup.seats)[setterOf(match) ?? -1];
  const topic = setter ? text.wordOf(setter) : text.hostsWord;
  const take = (secret: Secret) =>
    move({ type: 'word', puzzle: puzzleFor(secret), source: { ...NO_SOURCE, name: topic } });
  return (
    <main className="page narrow">
      <SecretForm
        heading={setter ? text.setFor(setter) : text.hostSets}
        language={match.setup.language}
        watched
        submit={[secretText.start, take]}
      />
    </main>
  );
}

export function MatchScreen({ match }: { match: Match }): ReactNode {
  const { together: text, notices, sharing, menus } = useText();
  const standing = useStanding(match);
  const scene = useScene(match.play?.theme);
  useComputer(match);
  const [refereeing, setRefereeing] = useState(false);
  const { play, at, deciders, history } = match;
  const [over, due] = [isOver(match), needsDeal(match)];

  useEffect(keepAwake, []);
  useEffect(() => void (due && matchGame.next()), [due, match]);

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

  const instead = over ? (
    <Podium match={match} />
  ) : (
    !play && isTyped(match) && <Setting key={at} match={match} />
  );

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
      <GameScreen
        game={matchGame}
        {...{ scene, instead }}
        {...standing}
        next={() => move({ type: 'next' })}
        nextLabel={at + 1 >= wordCount(match.setup) ? text.toPodium : undefined}
      />
      {refereeing && <Referee match={match} onClose={() => setRefereeing(false)} />}
    </>
  );
}
