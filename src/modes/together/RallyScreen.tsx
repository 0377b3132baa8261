import { useEffect, useState, type ReactNode } from 'react';
import { GameScreen } from '../../engine/GameScreen.tsx';
import { linkTo } from '../../formats/link.ts';
import { freshId } from '../../platform/id.ts';
import { untouched } from '../../rules/round/round.ts';
import type { Secret } from '../../rules/round/secret.ts';
import { DEFAULT_SCENE } from '../../rules/words/scenes.ts';
import { dropMessages } from '../../stores/undo.ts';
import { gameAddress } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { SHARE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { LanguageSelect } from '../../ui/picker/LanguageSelect.tsx';
import { SecretForm } from '../../engine/round/SecretForm.tsx';
import { SharedLink } from '../../tools/sharing/SharedLink.tsx';
import { Button } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { writeLeg } from './leg-link.ts';
import { changeRally, rallyRound } from './post.ts';
import { ReplayScreen } from './ReplayScreen.tsx';
import { nextLeg, phaseOf, scoresOf, withReply, type Rally } from './rules/rally.ts';
import { MAX_NAME } from './save.ts';

interface Props {
  rally: Rally;
  /** The other player's name, or what stands in for it. */
  them: string;
}

function Reply({ rally, them, onDone }: Props & { onDone: () => void }): ReactNode {
  const { together: text, menus } = useText();
  const [language, setLanguage] = useState((rally.reply ?? rally.round?.puzzle)?.language ?? '');
  const [name, setName] = useState(rally.names[0]);

  function take(reply: Secret): void {
    const [id, now] = [freshId(), Date.now()];
    changeRally(rally.id, (stored) => ({
      ...withReply(stored, reply, id, now),
      names: [name.trim(), stored.names[1]],
    }));
    onDone();
  }

  return (
    <SecretForm
      heading={text.wordFor(them)}
      initial={rally.reply}
      language={language}
      submit={[text.makeLink, take]}
    >
      <div className="fields">
        <Field label={text.yourName} value={name} maxLength={MAX_NAME} onChange={setName} />
        <LanguageSelect label={menus.wordLanguage} value={language} onChange={setLanguage} />
      </div>
    </SecretForm>
  );
}

function Send({
  rally,
  them,
  reply,
  onChange,
}: Props & { reply: Secret; onChange: () => void }): ReactNode {
  const text = useText().together;
  const route = writeLeg(nextLeg(rally, reply));
  const share = {
    text: text.message(rally.names[0]),
    url: linkTo(gameAddress(), route),
  };
  return (
    <TitledCard className="send" title={text.sendTo(them)}>
      {'share' in navigator && (
        <Button
          primary
          icon={SHARE}
          label={text.send}
          onClick={() => void navigator.share(share).catch(() => {})}
        />
      )}
      <SharedLink route={route} title={text.sendTo(them)}>
        <p className="note">{text.thenWait}</p>
        <Button label={text.changeWord} onClick={onChange} />
      </SharedLink>
    </TitledCard>
  );
}

export function RallyScreen({ rally }: { rally: Rally }): ReactNode {
  const text = useText().together;
  const { id, round, replay, reply, limit, names } = rally;
  const them = names[1] || text.friend;
  const [stored] = useState(() => rallyRound(id));
  const [step, setStep] = useState<'replay' | 'round' | 'word' | 'link'>(() => {
    if (phaseOf(rally) !== 'guessing') return reply ? 'link' : 'word';
    return round && untouched(round) ? 'replay' : 'round';
  });
  const [mine, theirs] = scoresOf(rally);

  // What was said on arrival has been read by the next move.
  useEffect(() => stored.store.subscribe(() => dropMessages(routeTo('rally', id))), [stored, id]);

  function screen(): ReactNode {
    if (step === 'replay' && replay)
      return <ReplayScreen {...{ replay, limit }} name={them} onDone={() => setStep('round')} />;
    if (step === 'replay' || step === 'round')
      return (
        <GameScreen
          game={stored}
          scene={DEFAULT_SCENE}
          topic={text.wordOf(them)}
          next={() => setStep('word')}
          nextLabel={text.setNext}
        />
      );
    return (
      <main className="page narrow">
        {step === 'link' && reply ? (
          <Send {...{ rally, them, reply }} onChange={() => setStep('word')} />
        ) : (
          <Reply {...{ rally, them }} onDone={() => setStep('link')} />
        )}
      </main>
    );
  }

  return (
    <>
      <TopBar title={text.post}>
        <Figures
          className="counters"
          figures={[
            [names[0] || text.you, mine],
            [them, theirs],
          ]}
        />
      </TopBar>
      <UndoOffer floating />
      {screen()}
    </>
  );
}
