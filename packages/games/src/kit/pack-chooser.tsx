import { Button, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { Check } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { catalogue } from '../locales/catalogue.ts';
import { LANGUAGES, languageToDeal, type Language } from '../locales/index.ts';
import { NotLoaded } from './dialogs.tsx';
import { useHost, usePreference, useText, type OwnList } from './host.ts';
import './pack-chooser.css';
import { OWN_PACK, type PackChoices } from './packs.ts';
import type { PreferenceSpec } from './preference.ts';
import { choose, useSession } from './session.tsx';

interface PackChoice {
  readonly id: string;
  readonly name: string;
  /** How many entries it holds, where that helps the choice. */
  readonly size?: number;
  /** The language of its name, if that may not be the host's. */
  readonly lang?: string;
}

interface PackPickerProps {
  readonly title: string;
  readonly packs: readonly PackChoice[];
  readonly chosen: string;
  readonly onPick: (id: string) => void;
}

/** A group of packs. They are buttons, since arrow keys would pick and deal each radio on the way. */
function PackPicker({ title, packs, chosen, onPick }: PackPickerProps): ReactNode {
  const heading = useId();
  return (
    <div className="pack-picker" role="group" aria-labelledby={heading}>
      <h3 id={heading}>{title}</h3>
      {packs.map(({ id, name, size, lang }) => (
        <Button
          key={id}
          variant={id === chosen ? 'primary' : 'secondary'}
          aria-pressed={id === chosen}
          onClick={() => onPick(id)}
        >
          <span dir="auto" lang={lang}>
            {name}
          </span>
          {id === chosen ? <Check size={18} /> : size && <small>{size}</small>}
        </Button>
      ))}
    </div>
  );
}

interface OwnPacksProps {
  /** The kind of list: `word` or `proverb`. */
  readonly game: string;
  readonly chosen: string;
  readonly onPick: (id: string) => void;
}

/** The player's own lists for one game, as packs. */
function OwnPacks({ game, chosen, onPick }: OwnPacksProps): ReactNode {
  const t = useText(catalogue('kit/packs'));
  const { packs } = useHost();
  const [lists, setLists] = useState<readonly OwnList[]>([]);
  useEffect(() => packs?.watch(setLists), [packs]);
  if (!packs) return null;

  const own = lists
    .filter((list) => list.game === game)
    .map(({ id, name, entries }) => ({ id: OWN_PACK + id, name, size: entries.length }));
  return own.length > 0 ? (
    <PackPicker title={t('yourLists')} packs={own} chosen={chosen} onPick={onPick} />
  ) : (
    <p className="soft">
      <a href={packs.createUrl()}>{t('makeList', { game })}</a>
    </p>
  );
}

/** The language whose packs are on show. Looking at another deals nothing. */
interface ShownLanguage {
  readonly language: Language;
  readonly onLanguage: (language: Language) => void;
}

/** Holds the language on show, which at first is the one that rounds are dealt in. */
export function useShownLanguage(spec: PreferenceSpec<PackChoices>): ShownLanguage {
  const dealt = languageToDeal(useHost(), usePreference(spec).language);
  const [language, onLanguage] = useState(dealt);
  return { language, onLanguage };
}

interface PackChooserProps extends ShownLanguage {
  /** The game's remembered choices. An unknown pack is shown as their default one. */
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
