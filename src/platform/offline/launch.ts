interface LaunchQueue {
  setConsumer: (consume: (launch: { files: FileSystemFileHandle[] }) => void) => void;
}

/** What the service worker has put by, once. */
async function takeShared(): Promise<File[] | string | undefined> {
  const cacheName = 'hangman-shared';
  const form = await (await caches.match('share', { cacheName }))?.formData();
  if (!form) return undefined;
  await caches.delete(cacheName);
  const files = form
    .getAll('files')
    .filter((file) => file instanceof File)
    .filter(({ name }) => name);
  const texts = ['text', 'url']
    .map((field) => form.get(field))
    .filter((text) => typeof text === 'string');
  return files.length > 0 ? files : texts.join('\n').trim();
}

/** Hears of lists from the system's "Open with" and share sheet, in the browsers that have those. */
export function watchLaunches(open: (input: File[] | string) => void): void {
  const { launchQueue }: { launchQueue?: LaunchQueue } = Object(globalThis);
  launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void Promise.all(files.map((handle) => handle.getFile())).then(open);
  });
  // Without HTTPS there are no caches, and no share sheet either.
  takeShared().then(
    (input) => input && open(input),
    () => {},
  );
}
