import { useState, type ReactNode } from 'react';
import { freshId } from '../../platform/id.ts';
import { LIMITS } from '../../rules/round/round.ts';
import type { Secret } from '../../rules/round/secret.ts';
import { useSettings } from '../../stores/settings.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { useText } from '../../ui/locale/text.ts';
import { LanguageSelect } from '../../ui/picker/LanguageSelect.tsx';
import { SecretForm } from '../../engine/round/SecretForm.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { rallies } from './post.ts';
import { Rallies } from './Rallies.tsx';
import { invite, withRally } from './rules/rally.ts';
import { MAX_NAME } from './save.ts';

export function NewRally(): ReactNode {
  const { together: text, menus } = useText();
  const settings = useSettings();

  const [mine, setMine] = useState(() => rallies.read()[0]?.names[0] ?? '');
  const [theirs, setTheirs] = useState('');
  const [language, setLanguage] = useState(settings.wordLanguage);
  const [limit, setLimit] = useState(settings.limit);

  function begin(secret: Secret): void {
    const [id, now] = [freshId(), Date.now()];
    rallies.change((all) =>
      withRally(all, invite(id, [mine.trim(), theirs.trim()], limit, secret, now)),
    );
    goTo(routeTo('rally', id));
  }

  return (
    <ScrollingScreen title={text.post} className="narrow">
      <Rallies />
      <SecretForm
        heading={text.newRally}
        unfocused={rallies.read().length > 0}
        language={language}
        submit={[text.makeLink, begin]}
      >
        <div className="fields">
          <Field label={text.yourName} value={mine} maxLength={MAX_NAME} onChange={setMine} />
          <Field label={text.theirName} value={theirs} maxLength={MAX_NAME} onChange={setTheirs} />
          <LanguageSelect label={menus.wordLanguage} value={language} onChange={setLanguage} />
          <RadioGroup
            label={menus.limit}
            options={LIMITS}
            value={limit}
            name={String}
            onChange={setLimit}
          />
        </div>
      </SecretForm>
      <UndoOffer />
    </ScrollingScreen>
  );
}
