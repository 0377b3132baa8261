import { useState, type ReactNode } from 'react';
import { freshId } from '../../platform/id.ts';
import type { NewTheme, OwnTheme } from '../../rules/words/editing.ts';
import { filledFrom, sameContent } from '../../rules/words/entry.ts';

import { keepTheme, replaceOwnTheme } from '../../stores/library/own-themes.ts';
import { packFor } from '../../stores/library/packs.ts';
import { offerUndo } from '../../stores/undo.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { PLUS, TICK } from '../../ui/icons/more-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import './link.css';

/** Whether a theme of the player's has all that the link would bring. */
function holdsAllOf(own: OwnTheme, linked: NewTheme): boolean {
  const [mine, theirs] = [packFor(own).cards, packFor(linked).cards];
  const sameWords = () =>
    theirs.every((card, index) => {
      const twin = mine[index];
      return twin && sameContent(filledFrom(card, twin), twin);
    });
  // Under another id it is a copy that the player chose to keep apart, and may call what she likes.
  const sameDetails =
    own.id !== linked.id ||
    (['name', 'language', 'hintLanguage', 'articles', 'scene', 'presets'] as const).every(
      (detail) => JSON.stringify(own[detail]) === JSON.stringify(linked[detail] ?? own[detail]),
    );
  return mine.length === theirs.length && sameDetails && sameWords();
}

export function Keep({ theme }: { theme: NewTheme }): ReactNode {
  const { sharing: text, themes } = useText();
  const route = useRoute();
  const own = useOwnThemeList();
  const [asking, setAsking] = useState(false);
  const saved = own?.themes.some((each) => holdsAllOf(each, theme));
  const copy = own?.themes.find(({ id }) => id === theme.id);
  const name = saved ? text.kept : text.keepInFull;

  function offer(): void {
    if (!own || saved) return;
    if (copy) setAsking(true);
    else void keepTheme(theme);
  }

  function keepBoth(): void {
    setAsking(false);
    void keepTheme({ ...theme, id: freshId() });
  }

  async function replace(): Promise<void> {
    setAsking(false);
    const undo = await replaceOwnTheme(theme);
    offerUndo({
      message: themes.replaced(copy?.name ?? ''),
      undo,
      routes: [route, 'themes', `themes/${theme.id}`],
    });
  }

  return (
    <>
      <button
        className="button slim keep"
        aria-label={name}
        title={name}
        aria-disabled={!own || saved}
        onClick={offer}
      >
        <Icon path={saved ? TICK : PLUS} />
        <span>{saved ? text.kept : text.keep}</span>
      </button>
      {asking && (
        <Dialog title={text.differs} onClose={() => setAsking(false)}>
          <p>{text.differsAdvice}</p>
          <div className="buttons">
            <button className="button primary" onClick={keepBoth}>
              {text.keepBoth}
            </button>
            <button className="button" onClick={() => void replace()}>
              {text.replaceMine}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
