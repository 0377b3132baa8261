import type { ComponentProps, ReactNode } from 'react';
import type { Settings } from '../../formats/saves/settings.ts';
import type { Messages } from '../../languages/messages.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { useText } from '../locale/text.ts';
import { RadioGroup } from '../widgets/RadioGroup.tsx';

type Labelled = keyof Settings & keyof Messages['menus'];

type Props<K extends Labelled> = { setting: K } & Pick<
  ComponentProps<typeof RadioGroup<Settings[K]>>,
  'options' | 'name' | 'note'
>;

export function SettingChoice<K extends Labelled>({ setting, ...rest }: Props<K>): ReactNode {
  const text = useText().menus;
  const value = useSettings((settings) => settings[setting]);
  return (
    <RadioGroup
      label={text[setting]}
      value={value}
      onChange={(chosen) => changeSettings({ [setting]: chosen })}
      {...rest}
    />
  );
}
