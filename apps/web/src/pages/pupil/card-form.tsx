import { Button } from '@parlour/ui';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { CODE_LENGTH, parseCard, SECRET_LENGTH } from '../../features/class/card.ts';
import type { LogFailure } from '../../features/logs/client.ts';
import { failureText } from '../../features/logs/site.ts';
import { Field } from '../../shell/field.tsx';
import { portalText } from '../../shell/text.ts';
import { signIn, usePupil } from './session.ts';

const t = portalText('pages/pupil');

function explain(failure: LogFailure): string {
  const { reason } = failure;
  if (reason === 'not-allowed') return t('wrongCard');
  if (reason === 'too-many-tries') return t('wait');
  return reason === 'no-log' || reason === 'deleted' ? t('noClass') : failureText(failure);
}

/** Asks for the three things on a card, in the card's order. It lists no names. */
export function CardForm(): ReactNode {
  const { code, failure, session } = usePupil();
  const [isAsking, setAsking] = useState(false);
  const secretField = useRef<HTMLInputElement>(null);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isAsking) return;
    const card = parseCard(
      [...event.currentTarget.querySelectorAll('input')].map(({ value }) => value).join('-'),
    );
    usePupil.setState({ failure: card ? null : { reason: 'not-allowed' } });
    setAsking(true);
    if (card) await signIn(card);
    setAsking(false);
    secretField.current?.select();
  }

  const plain = { required: true, autoCorrect: 'off', spellCheck: false };
  return (
    <form className="page-column pupil" onSubmit={(event) => void submit(event)}>
      <h1>{t('heading')}</h1>
      <p className="soft">{t('lead')}</p>
      <fieldset className="pupil-card" disabled={session === undefined}>
        <Field
          label={t('classCode')}
          key={code}
          {...plain}
          defaultValue={code}
          maxLength={CODE_LENGTH + 2}
          autoCapitalize="characters"
        />
        <Field label={t('number')} {...plain} inputMode="numeric" maxLength={4} />
        <Field
          label={t('secret')}
          ref={secretField}
          {...plain}
          inputMode="numeric"
          maxLength={SECRET_LENGTH}
        />
        <Button type="submit" variant="primary">
          {t('go')}
        </Button>
      </fieldset>
      <p role="alert" className="pupil-problem">
        {failure && explain(failure)}
      </p>
    </form>
  );
}
