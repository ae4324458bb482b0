import { Segmented } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import '../../../shell/field.css';
import { ShareButton } from '../../../shell/share-button.tsx';
import { portalText } from '../../../shell/text.ts';
import { snippetsOf, type Embedded } from '../snippets.ts';

const t = portalText('embed/code');

const KINDS = [
  { value: 'frame', label: t('frame') },
  { value: 'script', label: t('script') },
] as const;

/** The code that puts a game in another page, ready to copy. */
export function EmbedCode(embedded: Embedded): ReactNode {
  const { frame, script } = snippetsOf(embedded, location.origin);
  const [kind, setKind] = useState<'frame' | 'script'>(frame ? 'frame' : 'script');
  const code = (kind === 'frame' && frame) || script;
  return (
    <div className="stack">
      {frame ? (
        <Segmented label={t('kind')} hideLabel options={KINDS} value={kind} onChange={setKind} />
      ) : (
        <p>{t('tooLongForFrame')}</p>
      )}
      <p className="soft">{kind === 'frame' ? t('frameNote') : t('scriptNote')}</p>
      <label className="field">
        <span>{t('code')}</span>
        <textarea
          readOnly
          rows={5}
          dir="ltr"
          value={code}
          onFocus={({ target }) => target.select()}
        />
      </label>
      <ShareButton key={kind} copyOnly variant="primary" text={code}>
        <Copy size={18} />
        <span>{t('copy')}</span>
      </ShareButton>
    </div>
  );
}
