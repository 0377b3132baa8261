import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { twistFor } from '../../rules/round/twists.ts';
import { useSettings } from '../../stores/settings.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { routeTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { HAT, ONWARD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { GameLanguage } from '../../ui/picker/WordLanguage.tsx';
import { Button } from '../../ui/widgets/Button.tsx';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { RoadMap } from './RoadMap.tsx';
import { countStars } from './rules/stars.ts';
import { StarRow } from './StarRow.tsx';
import { isRunning, savedStars, stageGame, startStage, type Stop } from './store.ts';
import { Wardrobe } from './Wardrobe.tsx';

function StageCard({ stop, locked }: { stop: Stop; locked: boolean }): ReactNode {
  const text = useText().journey;
  const stars = useStore(savedStars.store)[stop.theme];
  const clock = useSettings((settings) => settings.clock);
  const twist = stop.twist && twistFor(stop.twist, clock);
  const at = useStore(stageGame(stop.theme).store, ({ game }) => game?.at ?? 0);
  const { attempt } = useAttempt();
  const start = () =>
    attempt(() => startStage(stop).then(() => goTo(routeTo('stage', stop.number))));
  const label = isRunning(stop.theme) ? text.resume(at + 1) : stars ? text.again : text.start;
  return (
    <>
      <h2>
        {text.stage(stop.number)} · <bdi lang={stop.listing.language}>{stop.listing.name}</bdi>
      </h2>
      <p className="note">
        {text.terms(stop.limit, stop.hints)}
        <br />
        {[
          text.advice[stop.number - 1],
          stop.initial && text.initial,
          twist && `${text.lastWord(text.twists[twist].name)}.`,
        ]
          .filter(Boolean)
          .join(' ')}
      </p>
      <StarRow won={stars} named />
      <Button primary data-start aria-disabled={locked} onClick={() => locked || start()}>
        {locked ? text.clearFirst(stop.number - 1) : label}
        {!locked && <Icon path={ONWARD} />}
      </Button>
    </>
  );
}

function FinaleCard({ locked, last }: { locked: boolean; last: number }): ReactNode {
  const text = useText().journey;
  return (
    <>
      <h2>{text.finale}</h2>
      <p className="note">{text.finaleLine}</p>
      <Button
        primary
        label={locked ? text.clearFirst(last) : text.celebrate}
        data-start
        aria-disabled={locked}
        onClick={() => locked || goTo(routeTo('finale'))}
      />
    </>
  );
}

export function MapScreen({ route, reached }: { route: Stop[]; reached: number }): ReactNode {
  const { journey: text, menus } = useText();
  const stars = useStore(savedStars.store);
  const [picked, setPicked] = useState<number>();
  const [dressing, setDressing] = useState(false);
  const chosen = picked ?? route.findLast(({ theme }) => isRunning(theme))?.number ?? reached;
  const stop = route[chosen - 1];
  const locked = chosen > reached;
  return (
    <>
      <TopBar title={menus.screens.journey.name}>
        <Button slim icon={HAT} aria-haspopup="dialog" onClick={() => setDressing(true)}>
          <span className="hats-label">{text.hats}</span>
        </Button>
        <Figures className="counters" figures={[[text.stars, countStars(stars)]]} />
      </TopBar>
      <main className="journey">
        <RoadMap {...{ route, stars, reached, chosen }} onChoose={setPicked} />

        <section className="card stage-card">
          {stop ? (
            <StageCard stop={stop} locked={locked} />
          ) : (
            <FinaleCard locked={locked} last={route.length} />
          )}
          <GameLanguage game="journey" />
        </section>
      </main>
      {dressing && <Wardrobe onClose={() => setDressing(false)} />}
    </>
  );
}
