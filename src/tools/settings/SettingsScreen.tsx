import type { ReactNode } from 'react';
import {
  choiceIn,
  CHOOSERS,
  FIGURES,
  SCHEMES,
  SKINS,
  TEXT_SIZES,
} from '../../formats/saves/settings.ts';
import { builtInLanguage, INTERFACE_LANGUAGES } from '../../languages/index.ts';
import { loadMessages } from '../../languages/messages.ts';
import { isIos } from '../../platform/ios.ts';
import { LIMITS } from '../../rules/round/round.ts';
import { CASES } from '../../rules/round/view.ts';
import { LAYOUTS } from '../../rules/words/keyboard.ts';
import { useRoundWaiting } from '../../stores/app.ts';
import { ownThemeById } from '../../stores/library/own-themes.ts';
import { changeSettings, setWordLanguage, useSettings } from '../../stores/settings.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { lastGame } from '../../ui/frame/last-game.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { BACK, EYE, MAP, SOUND, WORD } from '../../ui/icons/icons.ts';
import { nameOfLanguage } from '../../ui/locale/language-names.tsx';
import { useText } from '../../ui/locale/text.ts';
import { SettingChoice } from '../../ui/picker/SettingChoice.tsx';
import { WordLanguage } from '../../ui/picker/WordLanguage.tsx';
import { playSignal } from '../../engine/sounds.ts';
import { useLoadedChoice } from '../../ui/picker/loaded-choice.ts';
import { LinkButton } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
import { FigureChoice, Outfit } from '../figure/FigureChoice.tsx';
import { BackupStatus, DataCard } from '../sharing/Backup.tsx';
import { useVoice } from '../../ui/voice/hooks.ts';
import { Switch } from '../../ui/widgets/Switch.tsx';
import './settings.css';

/** The repository that this copy was published from, if the Publish workflow built it. */
const SOURCE_URL: string | undefined = import.meta.env.VITE_SOURCE_URL;

export default function SettingsScreen(): ReactNode {
  const { menus: text, voice } = useText();
  const { backToGame } = useText().play;
  const { notice } = useText().notices;
  const game = lastGame(useRoute());
  const settings = useSettings();
  const underway = useRoundWaiting();
  const little = settings.play === 'little';
  const voiced = useVoice([{ text: voice.word, language: settings.wordLanguage }]);
  const { themeFirst } = useText().drawing;
  const later = underway && text.fromNextWord;

  // A game may have been given another language, by itself or with a theme.
  const languages = new Set([settings.wordLanguage]);
  for (const chooser of CHOOSERS) {
    const { theme, language } = choiceIn(settings, chooser);
    const own = chooser === 'classic' ? ownThemeById(theme ?? '') : undefined;
    languages.add(own?.language ?? language);
  }
  const menuLanguage = useLoadedChoice(settings.language, loadMessages, (language) =>
    changeSettings({ language }),
  );

  function setVolume(volume: number): void {
    changeSettings({ volume, sound: true });
    playSignal('hit', volume);
  }

  return (
    <ScrollingScreen title={text.screens.settings.name}>
      <SceneHead scene="kitchen" />
      <div className="way-back">
        <LinkButton icon={BACK} label={backToGame} href={`#/${game}`} />
        {underway && game === '' && <p className="note">{text.roundWaits}</p>}
      </div>
      <div className="masonry">
        <TitledCard icon={EYE} title={text.groups.look}>
          <SettingChoice
            setting="textSize"
            options={TEXT_SIZES}
            name={(size) => text.textSizes[TEXT_SIZES.indexOf(size)]}
          />
          <SettingChoice setting="skin" options={SKINS} name={(skin) => text.skins[skin]} />
          <SettingChoice
            setting="scheme"
            options={SCHEMES}
            note={settings.skin === 'spectrum' && text.alwaysBlack}
            name={(scheme) => text.schemes[scheme]}
          />
          <SettingChoice
            setting="layout"
            options={LAYOUTS}
            name={(layout) => text.layouts[layout]}
          />
          <SettingChoice
            setting="letterCase"
            options={CASES}
            name={(letterCase) => text.cases[letterCase]}
          />
        </TitledCard>
        <TitledCard icon={MAP} title={text.groups.language}>
          <Select
            label={text.language}
            options={INTERFACE_LANGUAGES.map((tag) => [tag, builtInLanguage(tag).name] as const)}
            {...menuLanguage}
          />
          <WordLanguage
            value={languages.size > 1 ? '' : settings.wordLanguage}
            onChange={setWordLanguage}
          />
        </TitledCard>
        <TitledCard icon={WORD} title={text.groups.game}>
          <Switch
            label={text.little}
            note={text.littleNote}
            on={little}
            onChange={(on) => changeSettings({ play: on ? 'little' : 'guess' })}
          />
          <SettingChoice
            setting="figure"
            options={FIGURES}
            name={(figure) => text.figures[figure]}
            note={text.figureNote}
          />
          <FigureChoice
            value={settings.drawing}
            note={themeFirst}
            onChange={(drawing) => changeSettings({ drawing })}
          />
          {settings.drawing === '' && <Outfit />}
          <SettingChoice setting="limit" options={LIMITS} name={String} note={later} />
          <Switch
            label={text.withClock}
            on={settings.clock}
            onChange={(clock) => changeSettings({ clock })}
          />
        </TitledCard>
        <TitledCard icon={SOUND} title={text.groups.sound}>
          <Switch
            label={text.soundOn}
            on={settings.sound}
            onChange={(sound) => changeSettings({ sound })}
          />
          <label className="volume">
            {text.volume}
            <input
              type="range"
              min={0}
              max={100}
              step={10}
              value={Math.round(settings.volume * 100)}
              onChange={({ target }) => setVolume(target.valueAsNumber / 100)}
            />
          </label>
          <Switch
            label={voice.unasked}
            note={!voiced && voice.none(nameOfLanguage(settings.wordLanguage, settings.language))}
            on={settings.speech}
            onChange={(speech) => changeSettings({ speech })}
          />
          {isIos() && <p className="note">{notice['silent-mode']}</p>}
        </TitledCard>
        <DataCard>
          <BackupStatus />
        </DataCard>
      </div>
      <p className="note small-print">
        {text.privacy}{' '}
        <a href="licences.txt" target="_blank">
          {text.licences}
        </a>{' '}
        {SOURCE_URL && (
          <a href={SOURCE_URL} target="_blank" rel="noreferrer">
            {text.source}
          </a>
        )}
      </p>
      <UndoOffer />
    </ScrollingScreen>
  );
}
