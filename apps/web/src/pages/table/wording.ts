import { failureText } from '../../features/logs/site.ts';
import type { Failure } from '../../features/table/requests.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/table');

const TEXTS: Readonly<Record<string, string>> = {
  'name-empty': t('nameEmpty'),
  'name-too-long': t('nameTooLong'),
  'name-not-text': t('nameNotText'),
  'name-taken': t('nameTaken'),
  full: t('full'),
  'no-such-member': t('noSuchMember'),
  'not-stored': t('notStored'),
};

export function problemText(failure: Failure): string {
  if ('refusal' in failure) return TEXTS[failure.refusal] ?? t('refused');
  if (failure.reason === 'deleted') return t('gone', { why: 'deleted' });
  return failure.reason === 'static-site' ? t('needsServer') : failureText(failure);
}

/** The same, for someone who has only a link. */
export function linkProblemText(failure: Failure): string {
  const isDead = 'reason' in failure && ['no-log', 'not-allowed'].includes(failure.reason);
  return isDead ? t('deadLink') : problemText(failure);
}
