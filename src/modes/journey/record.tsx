import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSkin } from '../../ui/frame/skin.ts';
import { STAR } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { countStars, hatsFor } from './rules/stars.ts';
import { savedStars } from './store.ts';

/** The stars and the hats that they have won, for the statistics. Nothing before the first star. */
export function useJourneyCard(): ReactNode {
  const { journey: text, menus } = useText();
  const { Hero } = useSkin();
  const stars = countStars(useStore(savedStars.store));
  return (
    stars > 0 && (
      <TitledCard icon={STAR} title={`${menus.screens.journey.name}: ${text.price(stars)}`}>
        <ul className="hats-won" aria-label={text.hats}>
          {hatsFor(stars).map((hat) => (
            <li key={hat}>
              <Hero hat={hat} />
              <span className="unseen">{text.hatNames[hat]}</span>
            </li>
          ))}
        </ul>
      </TitledCard>
    )
  );
}
