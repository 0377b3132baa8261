import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { firstFew } from '../../../formats/import/first-few.ts';
import type { Preview } from '../../../formats/import/preview.ts';
import { freshId } from '../../../platform/id.ts';
import type { NewTheme, OwnTheme } from '../../../rules/words/editing.ts';
import { ownIdFor } from '../../../stores/library/own-themes.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';

export interface Destination {
  /** The themes there are, if the import makes new ones; nothing if it adds words to one. */
  themes?: OwnTheme[];
  /** Set if the screen has a box for the text, to which Back returns. */
  hasOwnBox?: boolean;
  /** Why so many words cannot be taken, if so. */
  refuse?: (count: number) => string | undefined;
  /** The folder that is open. */
  folder?: string;
  /** The words' language, where it is known and not to be guessed. */
  language?: string;
  /** The language that it has until then. */
  preferred?: string;
  /** A theme with the id of one that is there replaces it. */
  take: (themes: NewTheme[]) => void;
  /** Makes a word of each. Without it a photo is refused. */
  takePhotos?: (files: File[]) => void;
}

interface Props {
  destination: Destination;
  preview: Preview | undefined;
  /** Whether the preview is about to be replaced. */
  busy: boolean;
  /** Of the theme, or of the folder. */
  name: string;
  cancel: ReactNode;
  /** What there is to say of the work. */
  children: ReactNode;
}

/** The foot of the preview: what it comes to, and the buttons that take it. */
export function Accept({ destination, preview, busy, name, cancel, children }: Props): ReactNode {
  const text = useText().importing;
  const [asked, setAsked] = useState<{ replacing: boolean }>();
  const { themes: own = [], folder = '' } = destination;
  const arriving = (preview?.themes ?? []).map((made) => {
    const theme = preview?.split
      ? { ...made, name: made.name || name, folder: name }
      : { ...made, name, folder };
    const fileId = made.id && ownIdFor(made.id);
    const twin =
      own.find(({ id }) => id === fileId) ??
      own.find((each) => each.name === theme.name && each.folder === theme.folder);
    return { theme, fileId, twin };
  });
  const twins = arriving.flatMap(({ twin }) => twin ?? []);
  const count = arriving.reduce((sum, { theme }) => sum + theme.words.length, 0);
  const refusal = destination.refuse?.(count);
  const amount = preview?.split ? text.themes(arriving.length) : text.taken(count);

  const finish = useEffectEvent((replacing: boolean) => {
    const used = new Set<string>();
    const themes = arriving.map(({ theme, fileId, twin }) => {
      const wanted = twin ? replacing && twin.id : fileId;
      const id = wanted && !used.has(wanted) ? wanted : freshId();
      used.add(id);
      // One theme that replaces another stays where that was.
      return {
        ...theme,
        id,
        folder: id === twin?.id && !preview?.split ? twin.folder : theme.folder,
      };
    });
    destination.take(themes);
  });

  if (asked && !busy && (count === 0 || refusal)) setAsked(undefined);

  // A tap that comes while a change is being checked waits for it.
  useEffect(() => {
    if (asked && !busy) finish(asked.replacing);
  }, [asked, busy]);

  const [twin] = twins;
  return (
    <div className="verdicts">
      <output className="stack">
        {children}
        {preview && count === 0 && <span className="warning">{text.noWords}</span>}
        {refusal && <span className="warning">{refusal}</span>}
        {count > 0 && <span className="unseen">{text.taken(count)}</span>}
        {count > 0 && twin && (
          <span className="note">
            {preview?.split
              ? text.someExist(firstFew(twins.map((each) => each.name)))
              : text.exists(twin.name)}
          </span>
        )}
      </output>
      <div className="buttons ends">
        {cancel}
        {count > 0 && twin && (
          <Button
            danger
            label={twins.length > 1 ? text.replaceThem : text.replace}
            onClick={() => setAsked({ replacing: true })}
          />
        )}
        {count > 0 && !refusal && (
          <Button primary label={text.add(amount)} onClick={() => setAsked({ replacing: false })} />
        )}
      </div>
    </div>
  );
}
