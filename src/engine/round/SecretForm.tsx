import { useEffect, useRef, useState, type ReactNode } from 'react';
import { refusalOf, type Secret } from '../../rules/round/secret.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FieldError } from '../../ui/widgets/FieldError.tsx';
import { Form } from '../../ui/widgets/Form.tsx';
import { Switch } from '../../ui/widgets/Switch.tsx';
import './secret-form.css';

type Choice = [label: string, take: (secret: Secret) => void];

interface Props {
  heading: string;
  language: string;
  /** A word that is being corrected. */
  initial?: Secret | null;
  /** Whether the guessing players can see the screen. */
  watched?: boolean;
  /** Keeps the form from taking the focus, on a page where something else comes first. */
  unfocused?: boolean;
  submit: Choice;

  /** Further fields. */
  children?: ReactNode;
}

/** Where one player types a word for others. */
export function SecretForm({
  heading,
  language,
  initial,
  watched,
  unfocused,
  submit,
  children,
}: Props): ReactNode {
  const { secret: text, importing } = useText();
  const field = useRef<HTMLInputElement>(null);
  const [word, setWord] = useState(initial?.word ?? '');
  const [hint, setHint] = useState(initial?.hint ?? '');
  const [shown, setShown] = useState(!watched);
  const [tried, setTried] = useState(false);
  const secret = { word, hint, language };
  const refusal = refusalOf(secret);

  useEffect(() => (unfocused ? undefined : field.current?.focus()), [unfocused]);

  return (
    <Form
      className="card secret-form"
      onSubmit={() => (refusal ? setTried(true) : submit[1](secret))}
    >
      <h2>{heading}</h2>
      {/* Not a password field, which would trigger password managers and block accents. */}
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
      {watched && <Switch label={text.show} on={shown} onChange={setShown} />}
      <Field label={text.hint} value={hint} onChange={setHint} />
      {children}
      <FieldError>{tried && refusal && importing.remark[refusal]}</FieldError>
      <div className="buttons">
        <Button primary label={submit[0]} />
      </div>
    </Form>
  );
}
