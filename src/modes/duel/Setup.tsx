import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NO_SOURCE } from '../../rules/round/deal.ts';
import { useSettings } from '../../stores/settings.ts';
import { offerUndo } from '../../stores/undo.ts';
import { Undo } from '../../ui/frame/Undo.tsx';
import { useText } from '../../ui/locale/text.ts';
import { WordLanguage } from '../../ui/picker/WordLanguage.tsx';
import { SharedLink } from '../../ui/sharing/SharedLink.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import { writeChallenge } from './link.ts';
import { refusalOf, roundFor, type Duel } from './rules.ts';
import { duelRound, resetScore, savedDuel } from './store.ts';

function rename(index: number, name: string): void {
  savedDuel.change((before) => ({
    ...before,
    names: index ? [before.names[0], name] : [name, before.names[1]],
  }));
}

export function Setup({ heading, names }: { heading: string; names: Duel['names'] }): ReactNode {
  const text = useText().duel;
  const { remark } = useText().importing;
  const { wordLanguage: language, limit } = useSettings();
  const field = useRef<HTMLInputElement>(null);
  const [word, setWord] = useState('');
  const [hint, setHint] = useState('');
  const [shown, setShown] = useState(false);
  const [tried, setTried] = useState(false);
  const [sending, setSending] = useState(false);
  const secret = { word, hint, language };
  const refusal = refusalOf(secret);
  const ifSound = (action: () => void) => () => (refusal ? setTried(true) : action());
  const error = tried && refusal && { ...remark, foreign: text.foreign }[refusal];

  useEffect(() => field.current?.focus(), []);

  function reset(): void {
    if (savedDuel.read().scores.some(Boolean))
      offerUndo({ message: text.wasReset, undo: resetScore(), routes: ['duel'] });
  }

  return (
    <main className="page duel">
      <Form
        className="card"
        onSubmit={ifSound(() =>
          duelRound.put({ round: roundFor(secret, limit), source: NO_SOURCE }),
        )}
      >
        <h2>{heading}</h2>
        {/* Not a password field, which would wake password managers and block accents. */}
        <Field
          ref={field}
          label={text.word}
          className={shown ? undefined : 'masked'}
          value={word}
          spellCheck={false}
          autoCorrect="off"
          autoCapitalize="off"
          onChange={setWord}
        />
        <Switch label={text.show} on={shown} onChange={setShown} />
        <Field label={text.hint} value={hint} onChange={setHint} />
        <FieldError>{error}</FieldError>
        <div className="buttons">
          <button className="button primary">{text.start}</button>
          <button type="button" className="button" onClick={ifSound(() => setSending(true))}>
            {text.send}
          </button>
        </div>
      </Form>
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
        <Dialog title={text.sendTitle} className="wide" onClose={() => setSending(false)}>
          <SharedLink route={writeChallenge(secret)} title={text.challenge} />
        </Dialog>
      )}
    </main>
  );
}
