import type { ReactNode } from 'react';
import type { Twist } from '../../rules/round/twist-kinds.ts';
import { twistFor } from '../../rules/round/twists.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';

interface Props {
  twist: Twist;
  /** Takes the twist's name. */
  title: (name: string) => string;
  children?: ReactNode;
  ready: string;
  onReady: () => void;
  onClose: () => void;
}

export function TwistDialog({ twist, title, children, ready, onReady, onClose }: Props): ReactNode {
  const text = useText().journey;
  const clock = useSettings((settings) => settings.clock);
  const { name, rule } = text.twists[twistFor(twist, clock)];
  return (
    <Dialog title={title(name)} description={rule} onClose={onClose}>
      {children}
      {twist === 'clock' && (
        <Switch
          label={text.withClock}
          on={clock}
          onChange={(on) => changeSettings({ clock: on })}
        />
      )}
      <Button primary label={ready} data-focus onClick={onReady} />
    </Dialog>
  );
}
