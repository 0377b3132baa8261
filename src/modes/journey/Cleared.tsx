import type { ReactNode } from 'react';
import type { Scene } from '../../rules/words/scenes.ts';
import { changeSettings } from '../../stores/settings.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { hrefTo, routeTo } from '../../ui/frame/routes.ts';
import { useHat } from '../../ui/frame/skin.ts';
import { useText } from '../../ui/locale/text.ts';
import { Ending } from '../../engine/round/Ending.tsx';
import { Stage } from '../../engine/round/Stage.tsx';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { useLook } from './look.ts';
import { allMisses, parOf, type StageRun } from './rules/stage.ts';
import { starsFor } from './rules/stars.ts';
import { StarRow } from './StarRow.tsx';
import { startStage, useNewHat, type Stop } from './store.ts';

interface Props {
  run: StageRun;
  scene: Scene;
  following: Stop | undefined;
}

export function Cleared({ run, scene, following }: Props): ReactNode {
  const text = useText().journey;

  const { Portrait } = useLook();
  const [hat, worn] = [useNewHat(), useHat()];
  const { attempt } = useAttempt();

  async function travelOn(): Promise<void> {
    if (following) await startStage(following);
    // In this one's place, so that Back leads to the map.
    goTo(following ? routeTo('stage', following.number) : routeTo('finale'), { replace: true });
  }

  return (
    <Ending
      picture={<Stage scene={scene} />}
      title={text.cleared}
      buttons={
        <>
          <LinkButton label={text.map} href={hrefTo('journey')} />
          <Button
            primary
            label={following ? text.onTo(following.listing.name) : text.toFinale}
            data-focus
            onClick={() => attempt(travelOn)}
          />
        </>
      }
    >
      <StarRow won={starsFor(run)} named />
      <p className="note">{text.parInFull(allMisses(run), parOf(run))}</p>
      {hat && (
        <p className="callout new-hat">
          <Portrait hat={hat} />
          <strong>{text.newHat(text.hatNames[hat])}</strong>
          <Button
            slim
            label={text.wear}
            aria-pressed={worn === hat}
            onClick={() => changeSettings({ hat })}
          />
        </p>
      )}
    </Ending>
  );
}
