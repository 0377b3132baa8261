import { useMemo, type ReactNode } from 'react';
import { LinkError, linkTo } from '../../formats/link.ts';
import { writeThemeLink, type SharedTheme } from '../../formats/theme-link.ts';
import { mediaIn } from '../../rules/words/media.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { useGameAddress } from './address.tsx';
import { GameFileButton } from './GameFileButton.tsx';
import { CODE_CAPACITY } from './QrCode.tsx';
import { SharedLink } from './SharedLink.tsx';

function routeFor(shared: SharedTheme): string | undefined {
  try {
    return writeThemeLink(shared);
  } catch (error) {
    if (error instanceof LinkError) return undefined;
    throw error;
  }
}

/** How many of the theme's first words go into a code. No list gets 2,000 in. */
function wordsInCode({ theme, presets }: SharedTheme, address: string): number {
  let [fits, fails] = [0, Math.min(theme.words.length, 2000)];
  while (fails - fits > 1) {
    const count = (fits + fails) >> 1;
    const route = routeFor({ theme: { ...theme, words: theme.words.slice(0, count) }, presets });
    if (route && linkTo(address, route).length <= CODE_CAPACITY) fits = count;
    else fails = count;
  }
  return fits;
}

interface Props extends SharedTheme {
  /** Given if there are hints to leave out. */
  onWithoutHints?: () => void;
  children: ReactNode;
}

/** A theme's link, and the game as a file where no link will do. */
export function ThemeLink({ theme, presets, onWithoutHints, children }: Props): ReactNode {
  const { sharing: text, gameFile } = useText();
  const address = useGameAddress();
  const route = useMemo(() => routeFor({ theme, presets }), [theme, presets]);
  const tooLong = route !== undefined && linkTo(address, route).length > CODE_CAPACITY;
  const held = useMemo(
    () => tooLong && wordsInCode({ theme, presets }, address),
    [tooLong, theme, presets, address],
  );

  const wayRound = (
    <>
      {held && <p className="note">{text.codeHolds(held)}</p>}
      {onWithoutHints && <Button label={text.tryWithoutHints} onClick={onWithoutHints} />}
    </>
  );
  // With media, the file has been offered already.
  const asFile = mediaIn(theme).length === 0 && (
    <>
      <p>{gameFile.instead}</p>
      <GameFileButton {...{ theme, presets }} />
    </>
  );

  return route ? (
    <SharedLink route={route} title={theme.name} {...{ wayRound, asFile }} embeds>
      {children}
    </SharedLink>
  ) : (
    <>
      <p className="warning">{text.tooLongForLink}</p>
      {wayRound}
    </>
  );
}
