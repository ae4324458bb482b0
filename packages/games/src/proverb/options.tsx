import { Button } from '@parlour/ui';
import { ChevronDown } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { GameDialog } from '../kit/dialogs.tsx';
import { useLoaded } from '../kit/hooks.ts';
import { useHost, usePreference, useText, type Host } from '../kit/host.ts';
import { PackChooser, useShownLanguage } from '../kit/pack-chooser.tsx';
import { listOfPack, OWN_PACK } from '../kit/packs.ts';
import { useReady } from '../kit/session.tsx';
import { isolate } from '../kit/text.ts';
import { bundledLanguage, bundledProverbs } from '../locales/bundled.ts';
import { catalogue } from '../locales/catalogue.ts';
import { languageToDeal, type Language } from '../locales/index.ts';
import { choicesSpec, EVERY_PACK, STANDARD_PACK } from './deal.ts';
import { loadProverbPacks, useProverbPacks } from './packs.ts';

function PackList({ close }: { readonly close: () => void }): ReactNode {
  const everyPack = useText(catalogue('proverb'))('everyPack');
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

/** The name of a pack, or of one of the player's own lists; `undefined` for a list that has gone. */
async function nameOf(host: Host, id: string, language: Language): Promise<string | undefined> {
  const t = host.text(catalogue('proverb'));
  if (id === EVERY_PACK) return t('everyPack');
  if (id.startsWith(OWN_PACK)) {
    const list = await listOfPack(host, id);
    return typeof list === 'object' ? isolate(list.name) : undefined;
  }
  const packs = await loadProverbPacks(language);
  return (packs.find((pack) => pack.id === id) ?? packs[0])?.theme;
}

/** Names the chosen pack, and opens the dialog in which to choose another. */
export function PackButton(): ReactNode {
  const host = useHost();
  const t = host.text(catalogue('proverb'));
  const ready = useReady();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { pack, language: chosen } = usePreference(choicesSpec);
  const language = languageToDeal(host, chosen);
  const isBundled = pack === STANDARD_PACK && language === bundledLanguage;
  const loadName = useCallback(
    async () => ({ name: await nameOf(host, pack, language) }),
    [host, pack, language],
  );
  const loaded = useLoaded(isBundled ? null : loadName);
  const name = isBundled ? bundledProverbs.theme : typeof loaded === 'object' && loaded.name;
  return (
    <>
      <Button
        variant="quiet"
        className="proverb-pack"
        aria-haspopup="dialog"
        disabled={!ready}
        onClick={() => setOpen(true)}
      >
        <span>{ready && name ? t('packNamed', { name }) : t('pack')}</span>
        <ChevronDown size={18} />
      </Button>
      <GameDialog open={open} title={t('choosePack')} onClose={close}>
        {open && <PackList close={close} />}
      </GameDialog>
    </>
  );
}
