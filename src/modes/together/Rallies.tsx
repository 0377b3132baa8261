import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { offerUndo } from '../../stores/undo.ts';
import { hrefTo, routeTo } from '../../ui/frame/routes.ts';
import { BIN } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { IconButton } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { rallies } from './post.ts';
import { mergeRallies, phaseOf, scoresOf, type Rally } from './rules/rally.ts';

export function Rallies(): ReactNode {
  const { together: text, themes } = useText();
  const all = useStore(rallies.store);
  const nameIn = ({ names }: Rally) => names[1] || text.friend;

  function remove(rally: Rally): void {
    rallies.change((before) => before.filter(({ id }) => id !== rally.id));
    const undo = () => rallies.change((now) => mergeRallies(now, [rally]));
    offerUndo({ message: themes.deleted(nameIn(rally)), undo, routes: [routeTo('rallies')] });
  }

  if (all.length === 0) return <p>{text.postLine}</p>;
  return (
    <TitledCard title={text.rallies}>
      <ul className="rallies">
        {all.map((rally) => (
          <li key={rally.id}>
            <a href={hrefTo('rally', rally.id)}>
              <strong>
                <bdi>{nameIn(rally)}</bdi>
              </strong>{' '}
              <span className="note">
                {text.tally(nameIn(rally), ...scoresOf(rally))} ·{' '}
                {phaseOf(rally) === 'waiting' ? text.theirTurn : text.yourTurn}
              </span>
            </a>
            <IconButton
              icon={BIN}
              label={text.remove(nameIn(rally))}
              onClick={() => remove(rally)}
            />
          </li>
        ))}
      </ul>
    </TitledCard>
  );
}
