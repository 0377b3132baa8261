const systemDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export function showScheme(scheme: 'system' | 'light' | 'dark'): void {
  const system = systemDark().matches ? 'dark' : 'light';
  document.documentElement.dataset.scheme = scheme === 'system' ? system : scheme;
}

export function watchSystemScheme(changed: () => void): void {
  systemDark().addEventListener('change', changed);
}
