import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { LIMITS } from '../../rules/round/round.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { hrefTo, routeTo } from '../../ui/frame/routes.ts';

import { Icon } from '../../ui/icons/Icon.tsx';
import { ONWARD, SHARE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { LanguageSelect } from '../../ui/picker/LanguageSelect.tsx';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { EarlierGames } from './EarlierGames.tsx';
import { awaitsPlayer, rallies } from './post.ts';
import {
  CLOCKS,
  isOver,
  SOURCES,
  WORD_COUNTS,
  wordCount,
  type Match,
  type Setup,
} from './rules/match.ts';
import { Seats } from './Seats.tsx';
import { savedSetup, startMatch } from './store.ts';

const change = (fields: Partial<Setup>): void =>
  savedSetup.change((setup) => ({ ...setup, ...fields }));

export function SetupScreen({ match }: { match: Match | null }): ReactNode {
  const { together: text, menus } = useText();
  const setup = useStore(savedSetup.store);
  const { source, words } = setup;
  const awaited = useStore(rallies.store, awaitsPlayer);
  const running = match && !isOver(match);

  function start(): void {
    startMatch();
    goTo(routeTo('match'));
  }

  return (
    <ScrollingScreen title={menus.screens.together.name} className="together">
      <SceneHead scene="stadium" />
      <div className="buttons">
        {running && <LinkButton primary label={text.resume} href={hrefTo('match')} />}
        <Button primary={!running} data-start onClick={start}>
          {running ? text.startNew : text.start}
          {!running && <Icon path={ONWARD} />}
        </Button>
        <LinkButton className="to-post" icon={SHARE} href={hrefTo('rallies')}>
          {text.post}
          {awaited && `: ${text.yourTurn}`}
        </LinkButton>
      </div>
      <TitledCard title={text.who}>
        <Seats seats={setup.seats} onChange={(seats) => change({ seats })} />
        <p className="note">{text.rules}</p>
      </TitledCard>
      <section className="card">
        <RadioGroup
          label={text.source}
          options={SOURCES}
          value={source}
          name={(each) => text.sources[each]}
          onChange={(chosen) => change({ source: chosen })}
        />
        {source !== 'theme' && (
          <LanguageSelect
            label={menus.wordLanguage}
            value={setup.language}
            onChange={(language) => change({ language })}
          />
        )}
        {(source === 'theme' ||
          (source === 'sides' && setup.seats.some(({ computer }) => computer))) && (
          <ThemeButton chooser="together" />
        )}
        <div className="fields">
          <RadioGroup
            label={text.words}
            options={WORD_COUNTS}
            value={words}
            name={String}
            onChange={(count) => change({ words: count })}
          />
          <RadioGroup
            label={menus.limit}
            options={LIMITS}
            value={setup.limit}
            name={String}
            onChange={(limit) => change({ limit })}
          />
        </div>
        {wordCount(setup) !== words && <p className="note">{text.evened(wordCount(setup))}</p>}
        <RadioGroup
          label={text.clock}
          options={CLOCKS}
          value={setup.seconds}
          name={(seconds) => (seconds ? text.seconds(seconds) : text.noClock)}
          onChange={(seconds) => change({ seconds })}
        />
      </section>
      <EarlierGames />
    </ScrollingScreen>
  );
}
