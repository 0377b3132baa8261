import { useMemo, useState, type ReactNode } from 'react';
import { firstFew } from '../../formats/import/first-few.ts';
import { linkTo } from '../../formats/link.ts';
import { freshId } from '../../platform/id.ts';
import { copyAs, type NewTheme } from '../../rules/words/editing.ts';
import type { Entry } from '../../rules/words/entry.ts';
import { type LinkNews, newsIn } from '../../rules/words/link-news.ts';
import { keepTheme, ownThemes, updateOwnTheme } from '../../stores/library/own-themes.ts';
import { useCollection } from '../../stores/storage/collection.ts';
import { offerUndo } from '../../stores/undo.ts';
import { gameAddress, goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { PLUS, REFRESH, TICK } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { useInstallFirst } from './HomeScreen.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import './keep.css';

const MOST_NAMED = 8;

const named = (words: readonly Entry[]): string =>
  firstFew(
    words.map(({ word }) => word),
    MOST_NAMED,
  );

interface UpdateProps {
  news: LinkNews;
  onKeepMine: () => void;
  onUpdate: (unwanted: string[]) => void;
  onKeepBoth: () => void;
  onClose: () => void;
}

function Update({ news, onUpdate, onKeepMine, onKeepBoth, onClose }: UpdateProps): ReactNode {
  const text = useText().sharing;
  const [removing, setRemoving] = useState(false);
  const { changes, extra } = news;
  const hasNews = changes || removing;
  const lines = (['edited', 'added', 'removed'] as const).filter((kind) => news[kind].length > 0);
  return (
    <Dialog
      title={text.differs}
      description={changes ? text.hasNews : extra.length > 0 ? undefined : text.yoursIsNewer}
      onClose={onClose}
    >
      {changes && (
        <ul className="callout link-changes">
          {lines.map((kind) => (
            <li key={kind}>
              <strong>{text.changes[kind]}</strong> <bdi>{named(news[kind])}</bdi>
            </li>
          ))}
          {news.details && <li>{text.changes.details}</li>}
        </ul>
      )}
      {extra.length > 0 && (
        <Switch label={text.removeExtra(named(extra))} on={removing} onChange={setRemoving} />
      )}
      <div className="stack">
        <Button
          primary
          label={hasNews ? text.updateMine : text.keepMine}
          data-focus
          onClick={hasNews ? () => onUpdate(removing ? extra.map(({ id }) => id) : []) : onKeepMine}
        />
        <Button label={text.keepBoth} onClick={onKeepBoth} />
      </div>
    </Dialog>
  );
}

interface Props {
  theme: NewTheme;
  /** Whether to offer only "Practise". */
  practiceOnly?: boolean;
  onLeave?: () => void;
}

/** Saves a link's theme or updates the saved one, and leads to its practice. */
export function Keep({ theme, practiceOnly, onLeave }: Props): ReactNode {
  const { sharing: text, themes } = useText();
  const route = useRoute();
  const stored = useCollection(ownThemes);
  const [asking, setAsking] = useState<'keep' | 'practise'>();
  const [now] = useState(Date.now);
  const copy = stored?.entries.get(theme.id);
  const install = useInstallFirst(Boolean(stored?.entries.size), linkTo(gameAddress(), route));
  const news = useMemo(() => copy && newsIn(theme, copy, now), [copy, theme, now]);
  const [icon, label, name] = news?.upToDate
    ? [TICK, text.kept, text.kept]
    : news?.changes
      ? [REFRESH, text.update, text.updateMine]
      : [PLUS, text.keep, text.keepInFull];

  function goOn(purpose: typeof asking, id = theme.id): void {
    setAsking(undefined);
    if (purpose !== 'practise') return;
    onLeave?.();
    goTo(routeTo('practiceList', id));
  }

  async function update(purpose: typeof asking, unwanted?: string[]): Promise<void> {
    const undo = await updateOwnTheme(theme, unwanted);
    if (!undo) return;
    const routes = [
      route,
      routeTo('themes'),
      routeTo('theme', theme.id),
      routeTo('practiceList', theme.id),
    ];
    if (copy) offerUndo({ message: text.updated(copy.name), undo, routes });
    goOn(purpose);
  }

  async function keepBoth(): Promise<void> {
    const id = freshId();
    if (await keepTheme({ ...copyAs(theme, id), presets: theme.presets })) goOn(asking, id);
  }

  function keep(): void {
    if (!stored || news?.upToDate) return;
    if (copy) setAsking('keep');
    else install.before(() => void update('keep'))();
  }

  function practise(): void {
    // Only the player can say whether the words that the link lacks are her own.
    if (news?.extra.length) setAsking('practise');
    else if (news && !news.changes) goOn('practise');
    else void update('practise');
  }

  return (
    <>
      {theme.presets?.play !== 'little' && (
        <Button slim label={themes.practise} onClick={practise} />
      )}
      {!practiceOnly && (
        <Button
          slim
          className="keep"
          icon={icon}
          aria-label={name}
          title={name}
          aria-disabled={!stored || news?.upToDate}
          onClick={keep}
        >
          <span>{label}</span>
        </Button>
      )}
      {asking && news && (
        <Update
          news={news}
          onUpdate={(unwanted) => void update(asking, unwanted)}
          onKeepMine={() => goOn(asking)}
          onKeepBoth={() => void keepBoth()}
          onClose={() => setAsking(undefined)}
        />
      )}
      {install.dialog}
    </>
  );
}
