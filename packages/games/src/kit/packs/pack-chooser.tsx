import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { useState, type ReactNode } from 'react';
import { NotLoaded } from '../dialogs.tsx';
import { useSession } from '../game-screen.tsx';
import { useHost, usePreference } from '../host.ts';
import { choose } from '../leader/leading.ts';
import type { PreferenceSpec } from '../preference.ts';
import { catalogue } from '../../locales/catalogue.ts';
import { languageToDeal, LANGUAGES, type Language } from '../../locales/index.ts';
import { OWN_PACK } from './own-pack.ts';
import { OwnPacks } from './own-packs.tsx';
import type { PackChoices } from './pack-choices.ts';
import { PackPicker, type PackChoice } from './pack-picker.tsx';

/** The language whose packs are on show. Looking at another deals nothing. */
interface ShownLanguage {
  readonly language: Language;
  readonly onLanguage: (language: Language) => void;
}

/** It starts as the language that is being dealt. */
export function useShownLanguage(spec: PreferenceSpec<PackChoices>): ShownLanguage {
  const dealt = languageToDeal(useHost(), usePreference(spec).language);
  const [language, onLanguage] = useState(dealt);
  return { language, onLanguage };
}

interface PackChooserProps extends ShownLanguage {
  /** The game's remembered choices. Their default pack is its usual one. */
  readonly spec: PreferenceSpec<PackChoices>;
  /** The kind of the player's lists to offer. The default is the game's id. */
  readonly listKind?: string;
  readonly title: string;
  /** The packs of the language on show; `undefined` while they are on their way. */
  readonly packs: readonly PackChoice[] | 'failed' | undefined;
  readonly close: () => void;
}

/** The built-in packs by language, and the player's own lists. Picking one deals from it. */
export function PackChooser({
  spec,
  listKind = spec.game,
  title,
  packs,
  language,
  onLanguage,
  close,
}: PackChooserProps): ReactNode {
  const session = useSession();
  const { host } = session;
  const t = host.text(catalogue('kit/packs'));
  const choices = usePreference(spec);
  const offered = typeof packs === 'object' ? packs : [];

  function chosenPack(): string {
    if (choices.pack.startsWith(OWN_PACK)) return choices.pack;
    if (language !== languageToDeal(host, choices.language)) return '';
    return offered.some(({ id }) => id === choices.pack) ? choices.pack : spec.defaults.pack;
  }
  const chosen = chosenPack();

  function pick(pack: string): void {
    close();
    if (pack === chosen) return;
    // The host's own language is not stored, so the packs follow if the player changes that.
    const isOther = !pack.startsWith(OWN_PACK) && language !== languageToDeal(host, undefined);
    choose(session, spec, { pack, language: isOther ? language : undefined });
  }

  const languages = Object.entries(LANGUAGES).map(([value, { name: label }]) => ({
    value: value as Language,
    label,
  }));
  return (
    <>
      <Segmented
        className="pack-languages"
        label={t('language')}
        options={languages}
        value={language}
        onChange={onLanguage}
      />
      <div className="pack-built-in" data-loading={packs === undefined || undefined}>
        {packs === 'failed' ? (
          <NotLoaded />
        ) : (
          <PackPicker title={title} packs={offered} chosen={chosen} onPick={pick} />
        )}
      </div>
      <OwnPacks game={listKind} chosen={chosen} onPick={pick} />
    </>
  );
}
