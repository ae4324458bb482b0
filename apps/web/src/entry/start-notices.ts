import { OLDEST_BROWSERS } from '../../browsers.ts';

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
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  const reload = '<a href="">Reload</a>';
  const notices = {
    'old-browser': `This browser is too old for Parlour. Please use Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari} or later.`,
    'start-failed': `This page could not start: part of it did not load. Nothing you saved is lost. Check your connection, then reload. ${reload}`,
    'start-slow': `This page is taking a long time to start. You can wait, or reload it. ${reload}`,
  };
  const noScript = 'The games need JavaScript. Please switch it on and reload.';
  const tags = Object.entries(notices).map(
    ([id, text]) => `<p id="${id}" class="start-notice" role="alert">${text}</p>`,
  );
  return `<div data-nosnippet>${tags.join('')}<noscript><p class="start-notice">${noScript}</p></noscript></div>`;
}
