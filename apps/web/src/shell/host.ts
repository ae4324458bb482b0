import { createSpeaker, createTexts, type Host } from '@parlour/games/kit';
import { gamePreference, settings } from '../storage/preferences.ts';
import { announce, reportNotLoaded } from './notices.tsx';
import { language } from './text.ts';

/** What every page gives to the games' parts that it shows. A game's own page adds to it. */
export const portalHost: Host = {
  language,
  text: createTexts({ language }),
  settings,
  preference: gamePreference,
  speaker: createSpeaker(),
  announce,
  reportFailure(error) {
    console.warn(error);
    reportNotLoaded();
  },
  ownsPage: true,
  slots: {},
  storeFor() {
    throw new Error('Only a game’s own page offers a match.');
  },
};
