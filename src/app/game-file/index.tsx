// The game in one file: one list, no menu and no request.
import { readGame } from '../../formats/game-media.ts';
import { provideMedia } from '../../stores/media-source.ts';
import '../page/page.css';
import '../../ui/frame/buttons.css';
import '../../ui/frame/top-bar.css';
import '../../ui/frame/screen.css';
import { Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import * as v from 'valibot';
import { PresetsSchema } from '../../formats/presets.ts';
import { watchAttention } from '../../platform/screen/attention.ts';
import { packOf } from '../../rules/words/theme.ts';
import { override } from '../../stores/presentation.ts';
import { guardTaps } from '../../ui/frame/taps.ts';
import { connectSounds } from '../../engine/sounds.ts';
import { connectVoice } from '../../engine/voice.ts';
import { showLanguage } from '../../ui/locale/text.ts';
import { connectAppearance } from '../appearance.ts';
import { FileScreen } from './FileScreen.tsx';
import { editionsOf } from './place.ts';
import { openGameFile } from './store.ts';

const inSlot = (id: string): unknown =>
  JSON.parse(document.getElementById(id)?.textContent ?? 'null');

async function start(root: HTMLElement): Promise<void> {
  const [theme, presets, media] = readGame(inSlot('list'), inSlot('media'));
  provideMedia((name) => Promise.resolve(media[name]));

  const { layout, ...preset } = v.parse(PresetsSchema, presets);
  const terms = { limit: 9, ...preset } as const;

  override({ skin: 'modern', sound: true, layout });
  connectAppearance();
  guardTaps();
  watchAttention();
  const pack = packOf(theme);
  const game = openGameFile(pack, terms, editionsOf(pack, preset));
  await showLanguage();
  createRoot(root).render(
    <Suspense>
      <FileScreen {...{ game, pack }} />
    </Suspense>,
  );
  connectSounds();
  connectVoice();
}

const root = document.getElementById('app');
if (root) void start(root);
