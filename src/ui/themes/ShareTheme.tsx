import { useMemo, useState, type ReactNode } from 'react';
import { LinkError } from '../../formats/link.ts';
import { withoutHints, writeThemeLink, type Presets } from '../../formats/theme-link.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { packFor } from '../../stores/library/packs.ts';
import { useText } from '../locale/text.ts';
import { SharedLink } from '../sharing/SharedLink.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Switch } from '../widgets/Switch.tsx';
import { PresetFields } from './PresetFields.tsx';

export function ShareTheme({ theme, onClose }: { theme: Theme; onClose: () => void }): ReactNode {
  const text = useText().sharing;
  const [presets, setPresets] = useState<Presets>({});
  const [hints, setHints] = useState(true);
  const hasHints = theme.words.some(({ hint }) => hint !== '');
  const sent = useMemo(() => (hints ? theme : withoutHints(theme)), [theme, hints]);
  const leftOut = packFor(sent).refused.size;

  const route = useMemo(() => {
    try {
      return writeThemeLink({ theme: sent, presets });
    } catch (error) {
      if (error instanceof LinkError) return undefined;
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
