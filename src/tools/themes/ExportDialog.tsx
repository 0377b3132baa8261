import { type ReactNode, useState } from 'react';
import {
  fileNameFor,
  writeThemeCsv,
  writeThemeFile,
  writeThemeText,
} from '../../formats/export.ts';
import { saveFile } from '../../platform/files.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { mediaIn } from '../../rules/words/media.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { sendersLayout } from '../../stores/keyboard.ts';
import { playable } from '../../stores/library/packs.ts';
import { DOWNLOAD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { useGameFile } from '../sharing/game-file.ts';
import { LayoutSelect } from '../sharing/LayoutSelect.tsx';
import { saveThemes, type ZipFault } from './media/saving.ts';

const LISTS = {
  // Excel goes by the system's language, not the game's.
  csv: ['text/csv', (theme: Theme) => writeThemeCsv(theme, navigator.language)],
  txt: ['text/plain', writeThemeText],
} as const;
const FORMATS = ['json', 'csv', 'txt', 'html', 'zip'] as const;

/** Saves a theme as a list or as a game, in the format that the player picks. */
export function ExportDialog({
  theme,
  onClose,
}: {
  theme: OwnTheme;
  onClose: () => void;
}): ReactNode {
  const { themes: text, media } = useText();
  const [zipFault, setZipFault] = useState<ZipFault>();
  const hasMedia = mediaIn(theme).length > 0;
  const [format, setFormat] = useState<(typeof FORMATS)[number]>('json');
  const [layout, setLayout] = useState(sendersLayout);
  const { save, fault } = useGameFile(onClose);
  const isGame = format === 'html' || format === 'zip';
  const gameFault = playable(theme) ? fault : text.nothingToPlay;
  const refusal = isGame ? gameFault : format === 'json' && zipFault && media[zipFault];

  function download(): void {
    if (isGame) {
      if (playable(theme)) save({ theme, presets: { ...theme.presets, layout } }, format);
      return;
    }
    if (format === 'json')
      return void saveThemes(theme.name, [theme], (all) => all.map(writeThemeFile).join('')).then(
        (failed) => (failed ? setZipFault(failed) : onClose()),
      );
    const [type, write] = LISTS[format];
    saveFile(fileNameFor(theme.name, format), write(theme), type);
    onClose();
  }

  return (
    <Dialog title={text.export} className="export" onClose={onClose}>
      <RadioGroup
        label={text.format}
        options={FORMATS}
        value={format}
        name={(each) => (
          <>
            {text.formats[each].name} <small>{text.formats[each].use}</small>
          </>
        )}
        onChange={setFormat}
      />
      {isGame && <LayoutSelect value={layout} onChange={setLayout} />}
      {hasMedia && !isGame && (
        <p className="note">{format === 'json' ? media.asZip : media.notInList}</p>
      )}
      <FieldError>{refusal}</FieldError>
      <Button primary icon={DOWNLOAD} label={text.download} onClick={download} />
    </Dialog>
  );
}
