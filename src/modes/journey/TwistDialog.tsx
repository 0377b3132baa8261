import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { useText } from '../../ui/locale/text.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { twistFor, type Twist } from './rules/route.ts';

interface Props {
  twist: Twist;
  onReady: () => void;
  onClose: () => void;
}

export function TwistDialog({ twist, onReady, onClose }: Props): ReactNode {
  const text = useText().journey;
  const clock = useSettings((settings) => settings.clock);
  const { name, rule } = text.twists[twistFor(twist, clock) ?? twist];
  return (
    <Dialog title={text.lastWord(name)} description={rule} onClose={onClose}>
      {twist === 'clock' && (
        <Switch
          label={text.withClock}
          on={clock}
          onChange={(on) => changeSettings({ clock: on })}
        />
      )}
      <button className="button primary" data-focus onClick={onReady}>
        {text.ready}
      </button>
    </Dialog>
  );
}
