import { useMemo, type ReactNode } from 'react';
import type { Theme } from '../../../rules/words/theme.ts';
import { rewriteField } from '../../../stores/library/rewriting.ts';
import { offerUndo } from '../../../stores/undo.ts';
import { Icon } from '../../icons/Icon.tsx';
import { IMAGE } from '../../icons/more-icons.ts';
import { useText } from '../../locale/text.ts';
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
    () => words.filter(({ word, picture }) => picture === undefined && suggest(word)),
    [words, suggest],
  );

  function take(): void {
    const undo = rewriteField(
      id,
      'picture',
      entries,
      entries.map(({ word }) => suggest(word) ?? ''),
    );
    offerUndo({ message: text.added(entries.length), undo, routes: [`themes/${id}`] });
  }

  return (
    entries.length > 0 && (
      <button className="button" onClick={take}>
        <Icon path={IMAGE} />
        {text.accept(entries.length)}
      </button>
    )
  );
}
