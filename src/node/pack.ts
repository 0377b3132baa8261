import { readFile, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  GAME_TEMPLATE,
  GameFileError,
  writeGameFile,
  type GameEnding,
} from '../formats/game-file.ts';
import type { SharedTheme } from '../formats/theme-link.ts';
import { gameFile } from '../languages/en/text/game-file.ts';
import { codeOf, Failure } from './failure.ts';
import { SITE } from './serve.ts';

/** The kind of file that `--out` asks for. */
export async function endingOf(out: string, list: string): Promise<GameEnding> {
  if (!/\.(html?|zip)$/i.test(out))
    throw new Failure('--out takes a file name that ends in .html, or in .zip for SCORM.');
  const [from, to] = await Promise.all([list, out].map((file) => realpath(file).catch(() => '')));
  if (from && from === to) throw new Failure('--out would overwrite the list itself.');
  return /zip$/i.test(out) ? 'zip' : 'html';
}

export async function pack(game: SharedTheme, out: string, ending: GameEnding): Promise<void> {
  try {
    const template = await readFile(join(SITE, GAME_TEMPLATE), 'utf8');
    await writeFile(out, writeGameFile(template, game, ending)).catch((error: unknown) => {
      const cause = codeOf(error) === 'ENOENT' ? 'there is no such folder' : codeOf(error);
      throw new Failure(`cannot write ${out}: ${cause}.`);
    });
  } catch (error) {
    throw error instanceof GameFileError ? new Failure(gameFile.fault[error.fault]) : error;
  }
}
