import { GameDialog } from '@parlour/games/kit';
import { Button, Segmented, type ButtonProps } from '@parlour/ui';
import '@parlour/ui/styles/segmented.css';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { language, rootHref } from '../../platform/address.ts';
import '../../shell/field.css';
import { useHydrated } from '../../shell/page-state.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('embed');

/** Servers commonly refuse an address much longer than this. */
const MAX_ADDRESS = 8000;

interface Embedded {
  readonly game: string;
  /** The frame's name, for a screen reader. */
  readonly title: string;
  /** Core's options, such as the words of a list. */
  readonly options?: object;
}

const escapeHtml = (text: string, quote: '"' | "'"): string =>
  text.replaceAll(new RegExp(`[&<>${quote}]`, 'g'), (char) => `&#${char.charCodeAt(0)};`);

/** The HTML to paste into another page. `frame` is `null` if the options do not fit in an address. */
export function snippetsOf(
  { game, title, options }: Embedded,
  origin: string,
): { script: string; frame: string | null } {
  const folder = origin + rootHref('embed/');
  const fields = { game, lang: language, ...(options && { options: JSON.stringify(options) }) };
  const attributes = Object.entries(fields).map(([name, value]) =>
    name === 'options' ? `${name}='${escapeHtml(value, "'")}'` : `${name}="${value}"`,
  );
  const address = `${folder}?${new URLSearchParams(fields).toString()}`;
  const look = 'width="100%" height="740" style="border: 0; max-width: 760px" allowfullscreen';
  return {
    script: `<script type="module" src="${folder}parlour.js"></script>\n<parlour-game ${attributes.join(' ')}></parlour-game>`,
    frame:
      address.length > MAX_ADDRESS
        ? null
        : `<iframe src="${address.replaceAll('&', '&amp;')}" title="${escapeHtml(title, '"')}" ${look}></iframe>`,
  };
}

const KINDS = [
  { value: 'frame', label: t('frame') },
  { value: 'script', label: t('script') },
] as const;

function EmbedCode(embedded: Embedded): ReactNode {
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

/** Opens a dialog with the code that puts a game in another page. */
export function EmbedButton({
  variant,
  ...embedded
}: Embedded & Pick<ButtonProps, 'variant'>): ReactNode {
  const [open, setOpen] = useState(false);
  const isHydrated = useHydrated();
  return (
    <>
      <Button
        variant={variant}
        disabled={!isHydrated}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('embed')}
      </Button>
      <GameDialog open={open} title={t('embed')} onClose={() => setOpen(false)}>
        {open && <EmbedCode {...embedded} />}
      </GameDialog>
    </>
  );
}
