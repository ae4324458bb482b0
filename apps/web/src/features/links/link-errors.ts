import { portalText } from '../../shell/text.ts';
import type { LinkFailure } from './packing.ts';

const t = portalText('links');

/** Why a link did not open, and what to do about it. */
export const LINK_ERRORS: Record<LinkFailure['error'], string> = {
  'cut-off': t('cutOff'),
  damaged: t('damaged'),
  newer: t('newer'),
  'too-long': t('tooLong'),
  'other-game': t('otherGame'),
};
