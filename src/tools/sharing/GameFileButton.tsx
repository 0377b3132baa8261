import type { ReactNode } from 'react';
import type { SharedTheme } from '../../formats/theme-link.ts';
import { DOWNLOAD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { useGameFile } from './game-file.ts';

export function GameFileButton(game: SharedTheme): ReactNode {
  const text = useText().gameFile;
  const { save, fault } = useGameFile();
  return (
    <>
      <Button primary icon={DOWNLOAD} label={text.html} onClick={() => save(game, 'html')} />
      {fault && (
        <p className="warning" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
