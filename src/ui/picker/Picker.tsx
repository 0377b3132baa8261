import { type ReactNode, useState } from 'react';
import { ORIGINAL_POOL, type Choice, type Chooser } from '../../formats/saves/settings.ts';
import { readDeviceText, writeDeviceText } from '../../platform/storage/device-notes.ts';
import { isForChildren } from '../../rules/words/entry.ts';
import { folderId, foldersOf } from '../../rules/words/folders.ts';
import { DIFFICULTIES } from '../../rules/words/difficulty.ts';
import { matcherFor, searchable } from '../../rules/words/search.ts';
import type { Traits } from '../../rules/words/traits.ts';
import { builtIn, mixIn, type Listing } from '../../stores/library/listing.ts';
import { isFound } from '../../stores/library/own-themes.ts';
import { listingOf, playable } from '../../stores/library/packs.ts';
import { progressByTheme, readProgress } from '../../stores/history/progress.ts';
import { useSettings } from '../../stores/settings.ts';
import { useCollection } from '../../stores/storage/collection.ts';
import { ReadError } from '../frame/ReadError.tsx';
import { hrefTo } from '../frame/routes.ts';
import { Icon } from '../icons/Icon.tsx';
import { FOLDER } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { LinkButton } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Field } from '../widgets/Field.tsx';
import { Select } from '../widgets/Select.tsx';
import { ThemeCard } from './ThemeCard.tsx';
import { Topics, useFoundTopics } from './Topics.tsx';
import { useThemesIn } from './built-in.ts';
import { useOwnThemeList } from './own-themes.ts';
import { OwnThemesError } from './OwnThemesError.tsx';
import { WordLanguage } from './WordLanguage.tsx';
import './picker.css';

export interface PickerOptions {
  /** The game whose words are chosen. Without one it is a single theme, topic or folder, for a tool. */
  chooser?: Chooser;
  /** Whether a round with guesses has to be finished first. */
  underway?: boolean;
}

interface Props extends PickerOptions {
  choice: Choice;
  onChange: (change: Partial<Choice>) => void;
  onClose: () => void;
}

const AUDIENCES = ['beginners', 'everyone', 'experts', 'retro'] as const;
const MOST_RECENT = 4;

/** Who a built-in theme is for, by its words. */
function audienceOf({ id, hintLanguage, traits = [] }: Listing): (typeof AUDIENCES)[number] {
  const share = (test: (each: Traits) => boolean) => traits.filter(test).length / traits.length;
  if (id === ORIGINAL_POOL) return 'retro';
  if (hintLanguage || share(({ level }) => level === 'young') > 0.8) return 'beginners';
  return share((each) => !isForChildren(each)) > 0.5 || share(({ par }) => par >= 6) > 0.5
    ? 'experts'
    : 'everyone';
}

export function Picker({ chooser, underway, choice, onChange, onClose }: Props): ReactNode {
  const { menus: text, play } = useText();
  const ownLanguage = useSettings((settings) => settings.language);
  const { theme, language, level } = choice;
  // These take words of every difficulty.
  const anyLevel = !chooser || chooser === 'little' || chooser.startsWith('practice');
  const progress = useCollection(progressByTheme);
  const { themes: all = [], complete } = useOwnThemeList() ?? {};
  const own = all.filter(playable).sort((a, b) => +b.pinned - +a.pinned);
  const [query, setQuery] = useState('');
  const topics = useFoundTopics(query.trim(), language);
  const offered = useThemesIn(language, theme);
  // Fixed while the picker is open, so that no card moves under a finger.
  const [recent] = useState(() =>
    [
      theme ?? [],
      chooser === 'hangMan' ? ORIGINAL_POOL : [],
      readDeviceText('recent').split(' '),
    ].flat(),
  );

  function pick(id: string | null): void {
    if (id && chooser)
      writeDeviceText('recent', [...new Set([id, ...recent])].slice(0, 2 * MOST_RECENT).join(' '));
    onChange({ theme: id });
    onClose();
  }

  const card = (
    id: string | null,
    name: ReactNode,
    themes: Listing[],
    { icon, scene }: Pick<Listing, 'icon' | 'scene'>,
  ) => (
    <ThemeCard
      key={id}
      {...{ name, icon, scene, themes }}
      // A topic has no progress of its own.
      progress={chooser && !id?.includes('.') ? progress?.entries : undefined}
      level={anyLevel ? 'any' : level}
      chosen={id === theme}
      onPick={() => pick(id)}
    />
  );
  const cardFor = (each: Listing, id = each.id) =>
    card(
      id,
      <bdi lang={builtIn(id)?.hintLanguage ?? each.language}>{each.name}</bdi>,
      [each],
      each,
    );
  const group = (title: string, cards: ReactNode[]) =>
    cards.length > 0 && (
      <section key={title} className="stack">
        <h3>{title}</h3>
        <ul className="theme-cards">{cards}</ul>
      </section>
    );

  function results(): ReactNode {
    const matches = matcherFor(query);
    const themes = [
      ...own.filter((each) => isFound(each, matches)).map(listingOf),
      ...offered.filter(({ name }) => matches(searchable(name))),
    ];
    return (
      <>
        {group(
          text.themes,
          themes.map((each) => cardFor(each)),
        )}
        {topics.length > 0 && <h3>{text.topics}</h3>}
        <Topics {...{ topics }} chosen={theme} onPick={pick} />
        <output className={themes.length + topics.length > 0 ? 'unseen' : 'note'}>
          {text.found(themes.length + topics.length)}
        </output>
      </>
    );
  }

  function shelves(): ReactNode {
    const played = [...new Set(recent)].flatMap((id) => {
      const listing = builtIn(id);
      return listing && (listing.language === language || id === theme || id === ORIGINAL_POOL)
        ? [[id, listing] as const]
        : [];
    });
    const whole = builtIn(builtIn(theme)?.id);
    const isAbove = ({ id }: Listing) => played.slice(0, MOST_RECENT).some(([each]) => each === id);
    return (
      <>
        <ul className="theme-cards" aria-label={text.playedLast}>
          {chooser && card(null, play.allThemes, mixIn(language), { icon: 'dice' })}
          {played.slice(0, MOST_RECENT).map(([id, listing]) => cardFor(listing, id))}
        </ul>
        {whole?.topics?.[0] && (
          <details className="picker-folder">
            <summary>{text.topicsIn(whole.name)}</summary>
            <Topics
              topics={whole.topics.map((topic) => ({ topic }))}
              chosen={theme}
              onPick={pick}
            />
          </details>
        )}
        {group(
          text.screens.themes.name,
          own.filter((each) => each.pinned || !each.folder).map((each) => cardFor(listingOf(each))),
        )}
        {foldersOf(own).map((folder) => {
          const inside = own.filter((each) => each.folder === folder).map(listingOf);
          return (
            <details
              key={folder}
              className="picker-folder"
              open={theme === folderId(folder) || inside.some(({ id }) => id === theme)}
            >
              <summary>
                <Icon path={FOLDER} />
                <bdi>{folder}</bdi>
              </summary>
              <ul className="theme-cards">
                {card(folderId(folder), text.wholeFolder, inside, { icon: 'dice' })}
                {inside.map((each) => cardFor(each))}
              </ul>
            </details>
          );
        })}
        {AUDIENCES.map((audience) =>
          group(
            text.audiences[audience],
            offered
              .filter((each) => audienceOf(each) === audience && !isAbove(each))
              .map((each) => cardFor(each)),
          ),
        )}
      </>
    );
  }

  return (
    <Dialog title={play.chooseTheme} className="picker" onClose={onClose}>
      {underway && <p className="callout">{text.finishFirst}</p>}
      <OwnThemesError />
      {progress?.complete === false && complete && (
        <ReadError what="progress" onRetry={readProgress} />
      )}
      <div className="filters">
        <Field
          type="search"
          label={text.search}
          placeholder={text.searchExample}
          value={query}
          autoCapitalize="off"
          onChange={setQuery}
        />
        {/* A built-in theme belongs to one language, so it gives way to all themes of the other. */}
        <WordLanguage
          value={language}
          onChange={(tag) =>
            onChange({ language: tag, ...(chooser && builtIn(theme) && { theme: null }) })
          }
        />
        {!anyLevel && (
          <Select<Choice['level']>
            label={text.level}
            value={level}
            onChange={(chosen) => onChange({ level: chosen })}
            options={(['any', ...DIFFICULTIES] as const).map(
              (each) => [each, text.levels[each]] as const,
            )}
          />
        )}
      </div>
      {query.trim() ? results() : shelves()}
      {language === ownLanguage && <p className="note">{text.learning}</p>}
      {chooser && <LinkButton label={text.ownThemes} href={hrefTo('themes')} />}
    </Dialog>
  );
}
