import { useState, type ReactNode } from 'react';
import { writeChallenge } from '../../formats/challenge-link.ts';
import { NO_SOURCE } from '../../rules/round/deal.ts';
import { roundFor, type Secret } from '../../rules/round/secret.ts';
import { useSettings } from '../../stores/settings.ts';
import { offerUndo } from '../../stores/undo.ts';
import { Undo } from '../../ui/frame/Undo.tsx';
import { useText } from '../../ui/locale/text.ts';
import { WordLanguage } from '../../ui/picker/WordLanguage.tsx';
import { SecretForm } from '../../ui/round/SecretForm.tsx';
import { SharedLink } from '../../ui/sharing/SharedLink.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import type { Duel } from './rules.ts';
import { duelRound, resetScore, savedDuel } from './store.ts';

function rename(index: number, name: string): void {
  savedDuel.change((before) => ({
    ...before,
    names: index ? [before.names[0], name] : [name, before.names[1]],
  }));
}

export function Setup({ heading, names }: { heading: string; names: Duel['names'] }): ReactNode {
  const text = useText().duel;

  const { wordLanguage: language, limit } = useSettings();
  const [sending, setSending] = useState<Secret>();
  const start = (secret: Secret) =>
    duelRound.put({ round: roundFor(secret, limit), source: NO_SOURCE });

  function reset(): void {
    if (savedDuel.read().scores.some(Boolean))
      offerUndo({ message: text.wasReset, undo: resetScore(), routes: ['duel'] });
  }

  return (
    <main className="page duel">
      <SecretForm
        {...{ heading, language }}
        watched
        submit={[text.start, start]}
        other={[text.send, setSending]}
      />
      <section className="card">
        <h2>{text.players}</h2>
        <div className="fields">
          {names.map((name, index) => (
            <Field
              key={index}
              label={text.player(index)}
              value={name}
              maxLength={20}
              onChange={(typed) => rename(index, typed)}
            />
          ))}
        </div>
        <WordLanguage />
        <button className="button" onClick={reset}>
          {text.reset}
        </button>
      </section>
      <Undo />
      {sending && (
        <Dialog title={text.sendTitle} className="wide" onClose={() => setSending(undefined)}>
          <SharedLink route={writeChallenge(sending)} title={text.challenge} />
        </Dialog>
      )}
    </main>
  );
}
