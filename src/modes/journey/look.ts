import { use } from 'react';
import { downloaded } from '../../platform/network.ts';
import type { JourneyLook, Skin } from '../../skins/skin.ts';
import { useSkin } from '../../ui/frame/skin.ts';

const looks = new WeakMap<Skin, Promise<JourneyLook>>();

/** Suspends until the skin's pictures have loaded. */
export function useLook(): JourneyLook {
  const skin = useSkin();
  const look = looks.get(skin) ?? downloaded(skin.loadJourney());
  looks.set(skin, look);
  return use(look);
}
