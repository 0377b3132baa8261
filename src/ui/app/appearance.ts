import { useSettings } from '../../stores/settings.ts';

/** Keeps the document's language and colours in step with the settings and the system. */
export function connectAppearance(): void {
  const root = document.documentElement;
  const systemDark = matchMedia('(prefers-color-scheme: dark)');

  function apply(): void {
    const { language, scheme } = useSettings.getState();
    const system = systemDark.matches ? 'dark' : 'light';
    root.lang = language;
    root.dataset.scheme = scheme === 'system' ? system : scheme;
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', page);
  }

  apply();
  useSettings.subscribe(apply);
  systemDark.addEventListener('change', apply);
}
