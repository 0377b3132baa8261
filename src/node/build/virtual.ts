import type { Plugin, Rolldown } from 'vite';

/** A module that the build writes, and the app imports as `virtual:<name>`. */
export function virtualModule(
  name: string,
  write: (build: Rolldown.PluginContext) => Promise<string> | string,
): Plugin {
  const id = `virtual:${name}`;
  return {
    name,
    resolveId: (asked) => (asked === id ? `\0${id}` : null),
    load(asked) {
      return asked === `\0${id}` ? write(this) : null;
    },
  };
}
