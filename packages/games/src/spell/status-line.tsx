import type { SpellView } from '@parlour/core/spell';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';
import type { SpellScreenTypes } from './types.ts';

/** The line above the field: a refusal, the last word if it was right, or what to do. */
export function StatusLine({ view }: { readonly view: SpellView | undefined }): ReactNode {
  const { host, transient } = useSession<SpellScreenTypes>();
  const t = host.text(catalogue('spell'));
  const notice = useStore(transient, (state) => state.notice);
  if (!notice && view?.last?.right) {
    const b = (word: ReactNode): ReactNode => (
      <bdi lang={view.language} translate="no">
        {word}
      </bdi>
    );
    return (
      <p className="spell-line" key={view.turn} data-right>
        <Check size={18} />
        <span>{t.rich('wasRight', { word: view.last.word, b })}</span>
      </p>
    );
  }
  // Every word has its first try before any has its second.
  const text = notice ?? (view && view.turn >= view.total ? t('secondTry') : t('instruction'));
  return (
    <p className="spell-line" key={text}>
      {text}
    </p>
  );
}
