import { useMemo, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { LinkError } from '../../formats/link.ts';
import { PresetsSchema } from '../../formats/presets.ts';
import { withoutHints, writeThemeLink } from '../../formats/theme-link.ts';
import type { OwnTheme, Presets } from '../../rules/words/editing.ts';
import { hasHint } from '../../rules/words/entry.ts';
import { editTheme } from '../../stores/library/own-themes.ts';
import { packFor } from '../../stores/library/packs.ts';
import { useText } from '../locale/text.ts';
import { SharedLink } from '../sharing/SharedLink.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Switch } from '../widgets/Switch.tsx';
import { PresetFields } from './PresetFields.tsx';

export function ShareTheme({
  theme,
  onClose,
}: {
  theme: OwnTheme;
  onClose: () => void;
}): ReactNode {
  const text = useText().sharing;
  const { presets } = theme;
  // Through the schema, which puts the fields in the order that a link gives them.
  const setPresets = (chosen: Presets) =>
    editTheme(theme.id, { type: 'details', details: { presets: v.parse(PresetsSchema, chosen) } });
  const [hints, setHints] = useState(true);
  const hasHints = theme.words.some(hasHint);
  const sent = useMemo(() => (hints ? theme : withoutHints(theme, theme.presets)), [theme, hints]);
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
