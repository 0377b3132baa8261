import { useMemo, type ReactNode } from 'react';
import type { Theme } from '../../../rules/words/theme.ts';
import { fillField } from '../../../stores/library/filling.ts';
import { offerUndo } from '../../../stores/undo.ts';
import { routeTo } from '../../../ui/frame/routes.ts';
import { Icon } from '../../../ui/icons/Icon.tsx';
import { IMAGE } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import type { Suggest } from './names.ts';

/** Takes all the suggested pictures at once, except where she has chosen to have none. */
export function Suggestions({
  theme: { id, words },
  suggest,
}: {
  theme: Theme;
  suggest: Suggest;
}): ReactNode {
  const text = useText().pictures;
  const entries = useMemo(
    () =>
      words.filter(({ word, picture, photo }) => picture === undefined && !photo && suggest(word)),
    [words, suggest],
  );

  async function take(): Promise<void> {
    const undo = await fillField(
      id,
      'picture',
      entries,
      entries.map(({ word }) => suggest(word) ?? ''),
    );
    if (undo)
      offerUndo({ message: text.added(entries.length), undo, routes: [routeTo('theme', id)] });
  }

  return (
    entries.length > 0 && (
      <button className="button" onClick={() => void take()}>
        <Icon path={IMAGE} />
        {text.accept(entries.length)}
      </button>
    )
  );
}
