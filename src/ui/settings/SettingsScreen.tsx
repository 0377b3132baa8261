import type { ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { PLAY } from '../../messages/play.ts';
import { LIMITS } from '../../rules/hangman/round.ts';
import { CASES } from '../../rules/hangman/view.ts';
import { LAYOUTS } from '../../rules/keyboard.ts';
import { useRoundUnderway } from '../../stores/classic.ts';
import {
  changeSettings,
  FIGURES,
  LANGUAGES,
  SCHEMES,
  SKINS,
  useSettings,
} from '../../stores/settings.ts';
import { Backup } from '../parts/Backup.tsx';
import { Icon } from '../parts/Icon.tsx';
import { BACK } from '../parts/more-icons.ts';
import { SettingChoice } from '../parts/SettingChoice.tsx';
import { Switch } from '../parts/Switch.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { languageName, WordLanguage } from '../parts/WordLanguage.tsx';
import { playSignal } from '../round/sounds.ts';
import './settings.css';

export default function SettingsScreen(): ReactNode {
  const text = useText(MENUS);
  const { backToGame } = useText(PLAY);
  const settings = useSettings();
  const underway = useRoundUnderway();
  const later = underway && text.fromNextWord;

  function setVolume(volume: number): void {
    changeSettings({ volume, sound: true });
    playSignal('hit', volume);
  }

  return (
    <>
      <TopBar title={text.screens.settings.name} />
      <main className="page">
        <div className="way-back">
          <a className="button" href="#/">
            <Icon path={BACK} />
            {backToGame}
          </a>
          {underway && <p className="note">{text.roundWaits}</p>}
        </div>
        <div className="settings">
          <section className="card">
            <h2>{text.groups.game}</h2>
            <SettingChoice
              setting="figure"
              options={FIGURES}
              name={(figure) => text.figures[figure]}
              note={text.figureNote}
            />
            <SettingChoice setting="limit" options={LIMITS} name={String} note={later} />
          </section>
          <section className="card">
            <h2>{text.groups.language}</h2>
            <SettingChoice setting="language" options={LANGUAGES} name={languageName} />
            <WordLanguage overrules note={later} />
          </section>
          <section className="card">
            <h2>{text.groups.look}</h2>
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
          </section>
          <section className="card">
            <h2>{text.groups.sound}</h2>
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
          </section>
        </div>
        <Backup />
        <p className="note small-print">
          {text.privacy}{' '}
          <a href="licences.txt" target="_blank">
            {text.licences}
          </a>
        </p>
      </main>
    </>
  );
}
