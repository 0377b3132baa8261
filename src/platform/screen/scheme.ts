const systemDark = (): MediaQueryList => matchMedia('(prefers-color-scheme: dark)');

export function showScheme(scheme: 'system' | 'light' | 'dark'): string {
  const system = systemDark().matches ? 'dark' : 'light';
  return (document.documentElement.dataset.scheme = scheme === 'system' ? system : scheme);
}

export function watchSystemScheme(changed: () => void): void {
  systemDark().addEventListener('change', changed);
}
