import type { ReactNode } from 'react';
import { create } from 'zustand';
import { isLoopback } from '../../formats/link.ts';
import { gameAddress } from '../../ui/frame/address.ts';
import { useText } from '../../ui/locale/text.ts';
import './backup.css';
import { Field } from '../../ui/widgets/Field.tsx';

/** Typed once, it serves every link and sheet until the page closes. */
const useTyped = create<string>(gameAddress);

/** Where others reach the game. */
export function useGameAddress(): string {
  const typed = useTyped().trim() || gameAddress();
  return encodeURI(/^https?:/i.test(typed) ? typed : `http://${typed}`).replaceAll('%25', '%');
}

/** Is there only if the game's own address leads nowhere for others. `children` offers another way to share. */
export function AddressField({ children }: { children?: ReactNode }): ReactNode {
  const text = useText().sharing;
  const [typed, address] = [useTyped(), useGameAddress()];
  return (
    isLoopback(gameAddress()) && (
      <>
        {isLoopback(address) && (
          <>
            <p className="warning">{text.loopback}</p>
            {children}
            <details>
              <summary>{text.publish}</summary>
              <ol className="steps">
                {text.publishSteps.map((step) => (
                  <li key={step}>{step}</li>
                ))}
              </ol>
            </details>
          </>
        )}
        <Field
          label={text.address}
          type="url"
          value={typed}
          onChange={(now) => useTyped.setState(now, true)}
        />
      </>
    )
  );
}
