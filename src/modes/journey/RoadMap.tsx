import { useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { useHat, useNight } from '../../ui/frame/skin.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { TROPHY } from '../../ui/icons/icons.ts';
import { themeIcon } from '../../ui/icons/theme-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { layOut } from './layout.ts';
import { useLook } from './look.ts';
import type { Stars } from './rules/stars.ts';
import { StarRow } from './StarRow.tsx';
import type { Stop } from './store.ts';

function watchWidth(changed: () => void): () => void {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

function columnsNow(): number {
  const rems = innerWidth / parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (rems >= 64) return 7;
  return rems >= 34 && innerWidth < innerHeight * 1.25 ? 5 : 3;
}

interface Props {
  route: Stop[];
  stars: Stars;
  /** These two are numbers of stages. The one after the last is the finale. */
  reached: number;
  chosen: number;
  onChoose: (number: number) => void;
}

/** The skin's drawing, with a radio button on each stop. */
export function RoadMap({ route, stars, reached, chosen, onChoose }: Props): ReactNode {
  const text = useText().journey;
  const { Map, Portrait } = useLook();
  const [night, hat] = [useNight(), useHat()];
  const columns = useSyncExternalStore(watchWidth, columnsNow);
  const { width, height, points } = layOut(route.length + 1, columns);
  const stops = points.map((point, index) => {
    const { scene, icon = '' } = route[index]?.listing ?? {};
    const isTaken = route.slice(0, index).some(({ listing }) => listing.scene === scene);
    return { ...point, scene, icon: isTaken ? themeIcon(icon) : undefined };
  });
  const map = useRef<HTMLFieldSetElement>(null);

  useEffect(() => {
    map.current?.querySelector(':checked')?.scrollIntoView({ block: 'center' });
  }, [columns]);

  function nameOf(stop: Stop | undefined, number: number): string {
    const name = stop ? `${text.stage(number)}, ${stop.listing.name}` : text.finale;
    if (number > reached) return `${name}, ${text.locked}`;
    return stop ? `${name}, ${text.starCount(stars[stop.theme]?.length ?? 0, 3)}` : name;
  }

  return (
    <div className="map-window">
      <fieldset
        ref={map}
        className="map"
        aria-label={text.map}
        style={{ aspectRatio: width / height, '--columns': columns }}
      >
        <Map {...{ width, height, stops, night }} reached={reached - 1} />
        {points.map(({ x, y }, index) => {
          const [stop, number] = [route[index], index + 1];
          return (
            <label
              key={index}
              className="stop"
              data-state={number < reached ? 'cleared' : number === reached ? 'open' : 'locked'}
              style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            >
              <input
                type="radio"
                name="stage"
                aria-label={nameOf(stop, number)}
                checked={number === chosen}
                onChange={() => onChoose(number)}
              />
              <span className="disc" aria-hidden="true">
                {stop ? number : <Icon path={TROPHY} />}
              </span>
              {stop && number < reached && <StarRow won={stars[stop.theme]} />}
              <span className="stop-name" aria-hidden="true" lang={stop?.listing.language}>
                <span>{stop?.listing.name ?? text.finale}</span>
              </span>
              {number === reached && <Portrait hat={hat} />}
            </label>
          );
        })}
      </fieldset>
    </div>
  );
}
