import { useEffect, useRef, useState, type ReactNode } from 'react';
import { writeChallenge } from '../../formats/duel.ts';
import { IMPORTING } from '../../messages/importing.ts';
import { MODES } from '../../messages/modes.ts';
import { NEW_DUEL, refusalOf, roundFor, type Duel } from '../../rules/hangman/duel.ts';
import { NO_SOURCE } from '../../rules/hangman/deal.ts';
import { duel, duelTable } from '../../stores/duel.ts';
import { useSettings } from '../../stores/settings.ts';
import { Complaint } from '../parts/Complaint.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Field } from '../parts/Field.tsx';
import { SharedLink } from '../parts/SharedLink.tsx';
import { Switch } from '../parts/Switch.tsx';
import { useText } from '../parts/text.ts';
import { WordLanguage } from '../parts/WordLanguage.tsx';

function rename(index: number, name: string): void {
  duel.change((before) => ({
    ...before,
    names: index ? [before.names[0], name] : [name, before.names[1]],
  }));
}

export function Setup({ heading, names }: { heading: string; names: Duel['names'] }): ReactNode {
  const text = useText(MODES).duel;
  const { remark } = useText(IMPORTING);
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
  const complaint = tried && refusal && { ...remark, foreign: text.foreign }[refusal];

  useEffect(() => field.current?.focus(), []);

  return (
    <main className="page duel">
      <form
        className="card"
        action={ifSound(() =>
          duelTable.keep({ round: roundFor(secret, limit), source: NO_SOURCE }),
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
        <Complaint>{complaint}</Complaint>
        <div className="buttons">
          <button className="button primary">{text.start}</button>
          <button type="button" className="button" onClick={ifSound(() => setSending(true))}>
            {text.send}
          </button>
        </div>
      </form>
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
        <button className="button" onClick={() => duel.change(() => ({ ...NEW_DUEL, names }))}>
          {text.reset}
        </button>
      </section>
      {sending && (
        <Dialog title={text.sendTitle} className="wide" onClose={() => setSending(false)}>
          <SharedLink route={writeChallenge(secret)} title={text.challenge} />
        </Dialog>
      )}
    </main>
  );
}
