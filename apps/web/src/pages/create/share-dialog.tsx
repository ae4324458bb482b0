import type { SpellPrompt } from '@parlour/core/spell';
import type { WordMode } from '@parlour/core/word';
import { GameDialog } from '@parlour/games/kit';
import { Button, QrCode, Segmented } from '@parlour/ui';
import '@parlour/ui/styles/qr-code.css';
import { Copy, Maximize, Play, Printer, Share2, Users } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { EmbedButton } from '../../features/embed/embed-button.tsx';
import { linkAddress } from '../../features/links/packing.ts';
import { packList } from '../../features/lists/link.ts';
import type { List, SharedGame } from '../../features/lists/list.ts';
import { href } from '../../platform/address.ts';
import { hasShareSheet } from '../../platform/sharing.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { caseOf, portalText } from '../../shell/text.ts';
import './share-dialog.css';
import { ACCENTS } from './wording.ts';

const t = portalText('pages/create');

/** The largest QR code holds this many characters. */
const MAX_QR_LENGTH = 2953;
/** Past this, the squares are too fine for the back of a room. */
const FINE_QR_LENGTH = 1000;
const MAX_CHAT_LENGTH = 2000;

function cautions(url: string): string[] {
  const isLocal = /^(?:localhost|127\.|\[::1\])/.test(location.hostname);
  const isFine = url.length > FINE_QR_LENGTH && url.length <= MAX_QR_LENGTH;
  return [
    isLocal && t('localLink'),
    isFine && t('fineCode'),
    url.length > MAX_QR_LENGTH && t('noCode'),
    url.length > MAX_CHAT_LENGTH && t('longLink'),
  ].filter((caution) => caution !== false);
}

/** A list’s link: as a QR code, to send, to copy and to try. */
function ShareWays({ name, url }: { readonly name: string; readonly url: string }): ReactNode {
  const [projecting, setProjecting] = useState(false);
  const modules = useMemo(
    () => (url.length <= MAX_QR_LENGTH ? encode(url, { border: 0, boostEcc: true }).data : null),
    [url],
  );
  const code = modules && <QrCode modules={modules} labels={{ code: t('code', { name }) }} />;

  return (
    <>
      <div className="share-ways">
        {code}
        <div className="share-buttons">
          {hasShareSheet() && (
            <ShareButton variant="primary" text={name} url={url}>
              <Share2 size={18} />
              <span>{t('sendLink')}</span>
            </ShareButton>
          )}
          <ShareButton copyOnly variant={hasShareSheet() ? 'secondary' : 'primary'} url={url}>
            <Copy size={18} />
            <span>{t('copyLink')}</span>
          </ShareButton>
          {code && (
            <Button aria-haspopup="dialog" onClick={() => setProjecting(true)}>
              <Maximize size={18} />
              <span>{t('enlarge')}</span>
            </Button>
          )}
          <a className="pl-button" data-variant="secondary" href={url}>
            <Play size={18} />
            <span>{t('tryIt')}</span>
          </a>
        </div>
      </div>
      {cautions(url).map((caution) => (
        <p key={caution} className="share-note">
          {caution}
        </p>
      ))}
      <GameDialog
        open={projecting}
        title={name}
        className="share-projected"
        onClose={() => setProjecting(false)}
      >
        {code}
      </GameDialog>
    </>
  );
}

const GAMES = [
  { value: 'spell', label: t('spellIt') },
  { value: 'word', label: t('wordPuzzle') },
] as const;
const MODES = (['first-letter', 'classic', 'relaxed'] as const).map((mode) => ({
  value: mode,
  label: t('mode', { mode: caseOf(mode) }),
}));
const PROMPTS = (['hear', 'look', 'clue'] as const).map((prompt) => ({
  value: prompt,
  label: t('prompt', { prompt }),
}));
const MODE_LINES: Record<WordMode, string> = {
  'first-letter': t('firstLetterRule'),
  classic: t('classicRule'),
  relaxed: t('relaxedRule'),
};

interface ShareDialogProps {
  readonly list: List;
  readonly onClose: () => void;
}

export function ShareDialog({ list, onClose }: ShareDialogProps): ReactNode {
  const { id, name, entries, language } = list;
  const [game, setGame] = useState<SharedGame>(list.game === 'word' ? 'spell' : 'proverb');
  const [mode, setMode] = useState<WordMode>('classic');
  const [prompt, setPrompt] = useState<SpellPrompt>('hear');
  const [accents, setAccents] = useState(true);
  const rules = useMemo(
    () => ({ spell: { prompt, accents }, word: { mode }, proverb: {} })[game],
    [game, mode, prompt, accents],
  );
  const text = useMemo(
    () => packList({ ...list, game, ...rules, ...(game !== 'proverb' && { marking: 2 }) }),
    [list, game, rules],
  );
  const hasClues = entries.some(({ clue }) => clue);
  const hasAccents = entries.some((entry) => /[^\p{ASCII}\p{P}]/u.test(entry.text));
  const query = Object.entries(rules)
    .map(([rule, value]) => `&${rule}=${value}`)
    .join('');
  const listId = encodeURIComponent(id);

  return (
    <GameDialog open title={t('shareTitle', { name })} className="share-dialog" onClose={onClose}>
      <div className="stack" data-parlour-accent={ACCENTS[game]}>
        {game !== 'proverb' && (
          <div className="share-mode">
            <Segmented
              label={t('game')}
              hideLabel
              options={GAMES}
              value={game}
              onChange={setGame}
            />
            {game === 'spell' ? (
              <Segmented
                label={t('howGiven')}
                options={PROMPTS.filter(({ value }) => hasClues || value !== 'clue')}
                value={prompt}
                onChange={setPrompt}
              />
            ) : (
              <Segmented label={t('howPlayed')} options={MODES} value={mode} onChange={setMode} />
            )}
            <p className="share-note">
              {game === 'spell' ? t('promptRule', { prompt }) : MODE_LINES[mode]}
            </p>
            {game === 'spell' && hasAccents && (
              <label className="create-check">
                <input type="checkbox" checked={accents} onChange={() => setAccents(!accents)} />
                {t('accentsCount')}
              </label>
            )}
            {game === 'spell' && !language && <p className="share-note">{t('noLanguage')}</p>}
          </div>
        )}
        {text ? (
          <ShareWays name={name} url={linkAddress(game, 'list', text)} />
        ) : (
          <p>{t('noLink')}</p>
        )}
        {text && entries.length > 1 && (
          <p className="share-note">
            {t.rich('resultsNote', { a: (words) => <a href={href('report/')}>{words}</a> })}
          </p>
        )}
        <div className="share-more">
          <a
            className="pl-button"
            data-variant="secondary"
            href={href(`host/?list=${listId}&game=${game}${query}`)}
          >
            <Users size={18} />
            <span>{t('openRoom')}</span>
          </a>
          <a className="pl-button" data-variant="secondary" href={href(`print/?list=${listId}`)}>
            <Printer size={18} />
            <span>{t('worksheet')}</span>
          </a>
          <EmbedButton
            game={game}
            title={name}
            options={{ [game === 'proverb' ? 'proverbs' : 'words']: entries, language, ...rules }}
          />
        </div>
      </div>
    </GameDialog>
  );
}
