const PREFIX = 'folder:';

/** Stands for a folder wherever a theme's id can: in the settings and in routes. */
export const folderId = (name: string): string =>
  PREFIX + encodeURIComponent(name.replace(/\p{Cs}/gu, ''));

/** The name of the folder that an id stands for, if it does. */
export function folderIn(id: string | null | undefined): string | undefined {
  try {
    return id?.startsWith(PREFIX) ? decodeURIComponent(id.slice(PREFIX.length)) : undefined;
  } catch {
    return undefined;
  }
}

export function foldersOf(themes: readonly { folder: string }[]): string[] {
  const names = new Set(themes.map(({ folder }) => folder).filter(Boolean));
  return [...names].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}
