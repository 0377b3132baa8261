import * as v from 'valibot';
import { sceneNamed } from '../rules/words/scenes.ts';

export const SceneName = v.optional(v.pipe(v.unknown(), v.transform(sceneNamed)));
