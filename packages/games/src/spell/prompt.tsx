import type { SpellView } from '@parlour/core/spell';
import { Button } from '@parlour/ui';
import { Ear, Eye, Snail } from 'lucide-react';
import { memo, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useHost, useSession, useText } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { SpellScreenTypes } from './definition.ts';
import { giveWord, speechOf } from './give-word.ts';
import { hintText } from './wording.ts';

/** Browsers list their voices a moment after they are first asked. */
const VOICES_MS = 800;

/** Whether a language is known to have no voice here. */
export function useLacksVoice(language: string | undefined): boolean {
  const { subscribe, hasVoice } = speechOf(useHost());
  const lacks = useSyncExternalStore(
    subscribe,
    () => language !== undefined && !hasVoice(language),
    () => false,
  );
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), VOICES_MS);
    return () => clearTimeout(timer);
  }, []);
  return lacks && waited;
}

/** Memoised, since looking up a language's name is slow. */
const NoVoice = /* @__PURE__ */ memo(function NoVoice({
  language,
}: Pick<SpellView, 'language'>): ReactNode {
  const t = useText(catalogue('spell'));
  const name = new Intl.DisplayNames(t.locale, { type: 'language' }).of(language) ?? '';
  return (
    <p className="spell-note" role="note">
      {t('noVoice', { language: name })}
    </p>
  );
});

interface PromptProps {
  /** Missing until there is a round. */
  readonly view: SpellView | undefined;
  readonly lacksVoice: boolean;
  /** Called once the word has been asked for. */
  readonly onGiven: () => void;
}

/** The card that gives the word: by voice, by a look, or by its clue. */
export function Prompt({ view, lacksVoice, onGiven }: PromptProps): ReactNode {
  const session = useSession<SpellScreenTypes>();
  const { host, transient } = session;
  const t = host.text(catalogue('spell'));
  const showing = useStore(transient, (state) => state.showing);
  const prompt = lacksVoice ? 'look' : (view?.prompt ?? 'hear');
  const written = { lang: view?.language, dir: view?.direction, translate: 'no' } as const;

  function give(slow: boolean): void {
    giveWord(session, { slow });
    onGiven();
  }

  return (
    <div className="spell-card" data-prompt={prompt}>
      {prompt !== 'clue' && (
        <div className="spell-give" data-showing={showing || undefined}>
          <div className="actions">
            <Button variant="primary" disabled={!view} onClick={() => give(false)}>
              {prompt === 'hear' ? <Ear size={22} /> : <Eye size={22} />}
              <span>{prompt === 'hear' ? t('hear') : t('look')}</span>
            </Button>
            {prompt === 'hear' && (
              <Button disabled={!view} onClick={() => give(true)}>
                <Snail size={20} />
                <span>{t('slowly')}</span>
              </Button>
            )}
          </div>
          {showing && (
            <p
              className="spell-word"
              {...written}
              data-long={(view?.word?.length ?? 0) > 14 || undefined}
            >
              {view?.word}
            </p>
          )}
        </div>
      )}
      {/* The bundled words have clues, so the prerendered card holds a line for one. */}
      {!view && <p className="spell-clue">&nbsp;</p>}
      {view?.clue && (
        <p className="spell-clue" key={view.clue}>
          <span>{t('clue')}</span> <bdi>{view.clue}</bdi>
        </p>
      )}
      {view?.hint && (
        <p
          className="spell-hint"
          {...written}
          lang={undefined}
          role="img"
          aria-label={hintText(view, host)}
        >
          {view.hint.map((char) => char ?? '_').join('')}
        </p>
      )}
      {view && lacksVoice && <NoVoice language={view.language} />}
    </div>
  );
}
