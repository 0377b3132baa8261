import { type ReactNode, useMemo, useState } from 'react';
import { withPresets } from '../../formats/presets.ts';
import { withoutHints } from '../../formats/theme-link.ts';
import { readDeviceText, writeDeviceText } from '../../platform/storage/device-notes.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { hasClue } from '../../rules/words/entry.ts';
import { LAYOUTS } from '../../rules/words/keyboard.ts';
import { mediaIn } from '../../rules/words/media.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { sendersLayout } from '../../stores/keyboard.ts';
import { packFor } from '../../stores/library/packs.ts';
import { useText } from '../../ui/locale/text.ts';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { GameFileButton } from './GameFileButton.tsx';
import { LayoutSelect } from './LayoutSelect.tsx';
import { PresetFields } from './PresetFields.tsx';

interface Sending {
  /** The theme as it is sent. */
  sent: Theme;
  /** The presets with the keyboard. */
  terms: Presets;
  hints: boolean;
  /** Given if there are hints to leave out. */
  leaveOutHints: (() => void) | undefined;
  /** What will go wrong for the players, if anything. */
  warning: ReactNode;
  /** The keyboard, and the rest folded away. */
  options: ReactNode;
}

/** What a link and an assignment share. `fixed` are the presets that cannot be left to the player. */
export function useSending(
  theme: Theme,
  presets: Presets,
  onPresets: (presets: Presets) => void,
  fixed: Presets = {},
): Sending {
  const { sharing: text, importing, media } = useText();
  const [hints, setHints] = useState(true);
  const [layout, setLayout] = useState(
    () => LAYOUTS.find((each) => each === readDeviceText('sent-layout')) ?? sendersLayout(),
  );
  const { play } = presets;
  const sent = useMemo(() => (hints ? theme : withoutHints(theme, { play })), [theme, hints, play]);
  const terms = useMemo((): Presets => ({ play: 'guess', ...presets, layout }), [presets, layout]);
  const { cards, refused } = packFor(sent);
  const bare = play === 'little' ? cards.filter(({ picture }) => !picture).length : 0;
  const hasMedia = mediaIn(sent).length > 0;
  const hasHints = theme.words.some(hasClue);

  return {
    sent,
    terms,
    hints,
    leaveOutHints: hasHints && hints ? () => setHints(false) : undefined,
    warning: (
      <>
        {hasMedia && (
          <div className="warning stack">
            <p>{media.notInLinks}</p>
            <GameFileButton theme={sent} presets={terms} />
          </div>
        )}
        {bare > 0 && <p className="warning">{text.withoutPicture(bare)}</p>}
        {refused.size > 0 && <p className="warning">{text.leftOut(refused.size)}</p>}
      </>
    ),
    options: (
      <>
        {play !== 'little' && (
          <LayoutSelect
            value={layout}
            onChange={(chosen) => {
              setLayout(chosen);
              writeDeviceText('sent-layout', chosen);
            }}
          />
        )}
        <details className="presets">
          <summary>{importing.moreOptions}</summary>
          <div className="stack">
            <PresetFields
              {...{ presets, fixed }}
              onChange={(change) => onPresets(withPresets(presets, change))}
            />
            {hasHints && <Switch label={text.withHints} on={hints} onChange={setHints} />}
          </div>
        </details>
      </>
    ),
  };
}
