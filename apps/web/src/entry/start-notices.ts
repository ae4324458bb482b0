import OLDEST_BROWSERS from '../../oldest-browsers.json';
import { portalText } from '../shell/text.ts';

const t = portalText('entry');

/**
 * Plain CSS, apart from the portal's, since the browser may be very old. Container queries and `svh`
 * are the newest features that the layout needs.
 */
export const START_NOTICE_CSS = [
  '.start-notice{display:none;margin:0;padding:12px 16px;border-bottom:1px solid;background:#fff3cd;color:#211a00;text-align:center}',
  '.start-notice a{display:inline-block;padding:10px;margin:-10px 0;color:inherit;font-weight:700;outline-color:currentColor}',
  '#old-browser,noscript .start-notice{display:block}',
  '@supports (container-type:size) and (height:1svh){',
  'html:not([data-old-browser]) #old-browser{display:none}',
  'html[data-start=slow]:not([data-old-browser]) #start-slow,',
  'html[data-start=failed]:not([data-old-browser]) #start-failed{display:block}}',
].join('');

/** What a page says when it cannot start. CSS shows at most one. */
export function startNotices(): string {
  const reload = `<a href="">${t('reload')}</a>`;
  const notices = {
    'old-browser': t('oldBrowser', OLDEST_BROWSERS),
    'start-failed': `${t('startFailed')} ${reload}`,
    'start-slow': `${t('startSlow')} ${reload}`,
  };
  const tags = Object.entries(notices).map(
    ([id, text]) => `<p id="${id}" class="start-notice" role="alert">${text}</p>`,
  );
  return `<div data-nosnippet>${tags.join('')}<noscript><p class="start-notice">${t('noScript')}</p></noscript></div>`;
}
