import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { HATS } from '../../rules/hats.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { useHat } from '../../ui/frame/skin.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { Celebration } from '../../engine/round/Celebration.tsx';
import { Ending } from '../../engine/round/Ending.tsx';
import { LinkButton } from '../../ui/widgets/Button.tsx';
import { useLook } from './look.ts';
import { countStars, hatsFor, STARS } from './rules/stars.ts';
import { savedStars, type Stop } from './store.ts';

export function Finale({ route }: { route: Stop[] }): ReactNode {
  const text = useText().journey;
  const { Finale: Picture } = useLook();
  const stars = useStore(savedStars.store);
  const hat = useHat();
  const [won, all] = [
    route.flatMap(({ theme }) => stars[theme] ?? []).length,
    route.length * STARS.length,
  ];
  return (
    <>
      <TopBar title={text.finale} />
      <Ending
        picture={
          <div className="stage">
            <Picture hat={hat} />
          </div>
        }
        title={text.theEnd}
        buttons={<LinkButton primary label={text.map} data-focus href={hrefTo('journey')} />}
      >
        <p>{text.epilogue}</p>
        <p>
          <strong>
            {text.starCount(won, all)},{' '}
            {text.hatCount(hatsFor(countStars(stars)).length, HATS.length)}
          </strong>
        </p>
        {won < all && <p className="note">{text.starsLeft}</p>}
        <Celebration />
      </Ending>
    </>
  );
}
