import { useLayoutEffect, useState, type ReactNode } from 'react';
import { override, type Presentation } from '../../stores/presentation.ts';

/** Applies a game's terms to the look and sound for as long as it is up. `children` is never drawn without them. */
export function WithOverrides({
  children,
  skin,
  sound,
  figure,
  letterCase,
  layout,
  drawing,
}: Partial<Presentation> & { children: ReactNode }): ReactNode {
  const [applied, setApplied] = useState(false);
  useLayoutEffect(() => {
    const takeOff = override({ skin, sound, figure, letterCase, layout, drawing });
    // oxlint-disable-next-line react/set-state-in-effect -- the children may be drawn only after this effect
    setApplied(true);
    return takeOff;
  }, [skin, sound, figure, letterCase, layout, drawing]);
  return (
    (applied || (skin ?? sound ?? figure ?? letterCase ?? layout ?? drawing) === undefined) &&
    children
  );
}
