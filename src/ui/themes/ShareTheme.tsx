import { useMemo, useState, type ReactNode } from 'react';
import { BadLink } from '../../formats/link.ts';
import { withoutHints, writeThemeLink, type Presets } from '../../formats/theme-link.ts';
import { SHARING } from '../../messages/sharing.ts';
import type { Theme } from '../../rules/theme.ts';
import { packFor } from '../../stores/own-themes.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { PresetFields } from './PresetFields.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { Switch } from '../parts/Switch.tsx';
import { useText } from '../parts/text.ts';

export function ShareTheme({ theme, onClose }: { theme: Theme; onClose: () => void }): ReactNode {
  const text = useText(SHARING);
  const [presets, setPresets] = useState<Presets>({});
  const [hints, setHints] = useState(true);
  const hasHints = theme.words.some(({ hint }) => hint !== '');
  const sent = useMemo(() => (hints ? theme : withoutHints(theme)), [theme, hints]);
  const leftOut = packFor(sent).refused.size;

  const route = useMemo(() => {
    try {
      return writeThemeLink({ theme: sent, presets });
    } catch (error) {
      if (error instanceof BadLink) return undefined;
      throw error;
    }
  }, [sent, presets]);

  const wayRound = hasHints && hints && (
    <button className="button" onClick={() => setHints(false)}>
      {text.tryWithoutHints}
    </button>
  );

  return (
    <Dialog title={text.title(theme.name)} className="wide" onClose={onClose}>
      {route ? (
        <SharedLink route={route} title={theme.name} wayRound={wayRound}>
          <h3>{text.presets}</h3>
          <PresetFields presets={presets} onChange={setPresets} />
          {hasHints && <Switch label={text.withHints} on={hints} onChange={setHints} />}
          <p className="note">
            {text.private} {leftOut > 0 && text.leftOut(leftOut)}
          </p>
        </SharedLink>
      ) : (
        <>
          <p className="warning">{text.tooLongForLink}</p>
          {wayRound}
        </>
      )}
    </Dialog>
  );
}
