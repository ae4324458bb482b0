import type { ReactNode } from 'react';
import { useText } from '../../kit/host.ts';
import { PackChooser, useShownLanguage } from '../../kit/pack-chooser.tsx';
import { choicesSpec, EVERY_PACK } from '../choices.ts';
import { useProverbPacks } from '../packs.ts';
import { catalogue } from '../../locales/catalogue.ts';

interface PackListProps {
  /** The name of all the packs together. */
  readonly everyPack: string;
  readonly close: () => void;
}

export function PackList({ everyPack, close }: PackListProps): ReactNode {
  const t = useText(catalogue('proverb/options'));
  const shown = useShownLanguage(choicesSpec);
  const lang = shown.language;
  const loaded = useProverbPacks(lang);
  const packs =
    typeof loaded === 'object'
      ? [
          ...loaded.map(({ id, theme, proverbs }) => ({
            id,
            name: theme,
            size: proverbs.length,
            lang,
          })),
          { id: EVERY_PACK, name: everyPack, size: loaded.flatMap((pack) => pack.proverbs).length },
        ]
      : loaded;
  return (
    <div className="stack">
      <p className="soft">{t('dealsAgain')}</p>
      <PackChooser spec={choicesSpec} title={t('byTheme')} packs={packs} close={close} {...shown} />
    </div>
  );
}
