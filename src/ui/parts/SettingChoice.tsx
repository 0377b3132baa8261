import type { ComponentProps, ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { changeSettings, useSettings, type Settings } from '../../stores/settings.ts';
import { Choice } from './Choice.tsx';
import { useText } from './text.ts';

type Labelled = keyof Settings & keyof typeof MENUS.en;

type Props<K extends Labelled> = { setting: K } & Pick<
  ComponentProps<typeof Choice<Settings[K]>>,
  'options' | 'name' | 'note'
>;

export function SettingChoice<K extends Labelled>({ setting, ...rest }: Props<K>): ReactNode {
  const text = useText(MENUS);
  const value = useSettings((settings) => settings[setting]);
  return (
    <Choice
      label={text[setting]}
      value={value}
      onChange={(chosen) => changeSettings({ [setting]: chosen })}
      {...rest}
    />
  );
}
