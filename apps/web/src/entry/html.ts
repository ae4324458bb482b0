import { createHash } from 'node:crypto';
import OLDEST_BROWSERS from '../../oldest-browsers.json';
import { builtLanguages, href, rootHref } from '../platform/address.ts';
import type { Page } from '../shell/shell.tsx';
import { portalText } from '../shell/text.ts';

const t = portalText('entry');

/**
 * Plain CSS, apart from the portal's, since the browser may be very old. Container queries and `svh`
 * are the newest features that the layout needs.
 */
const START_NOTICE_CSS = [
  '.start-notice{display:none;margin:0;padding:12px 16px;border-bottom:1px solid;background:#fff3cd;color:#211a00;text-align:center}',
  '.start-notice a{display:inline-block;padding:10px;margin:-10px 0;color:inherit;font-weight:700;outline-color:currentColor}',
  '#old-browser,noscript .start-notice{display:block}',
  '@supports (container-type:size) and (height:1svh){',
  'html:not([data-old-browser]) #old-browser{display:none}',
  'html[data-start=slow]:not([data-old-browser]) #start-slow,',
  'html[data-start=failed]:not([data-old-browser]) #start-failed{display:block}}',
].join('');

/** Half a board, painted while the rest of the HTML is on its way, would then jump into place. */
const WAIT_FOR_FOOTER = '<link rel="expect" href="#footer" blocking="render">';

/** What a page says when it cannot start. CSS shows at most one. */
function startNotices(): string {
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

/** Files are named from the root of the build. */
export interface PageAssets {
  /** The page's own script comes last, after all that it imports. */
  readonly scripts: readonly string[];
  readonly sheets: readonly { readonly file: string; readonly css: string }[];
}

interface DocumentParts {
  readonly page: Page;
  /** Its address within a language; `null` for the page that answers any unknown one. */
  readonly path: string | null;
  readonly assets: PageAssets;
  readonly body: string;
  readonly bootScript: string;
}

const escapeHtml = (text: string): string =>
  text.replaceAll(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

const hashOf = (script: string): string =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

function policyTag(inlineScripts: readonly string[]): string {
  // The development server injects scripts of its own.
  if (import.meta.env.DEV) return '';
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${inlineScripts.map(hashOf).join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`;
}

/** Preloads the font, so text is laid out once. If it `waits`, the inline script may enable it. */
function fontTag({ sheets }: PageAssets, waits: boolean): string {
  const [, font] = /url\(([^)]+\.woff2)\)/.exec(sheets.map(({ css }) => css).join('')) ?? [];
  if (!font) return '';
  return `<link rel="preload" as="font" href="${font}" crossorigin${waits ? ' media="not all"' : ''}>`;
}

/** The rules match only once the portal is kept offline, so that they cost no downloads. */
function speculationRules(links: string): string {
  const where = { selector_matches: `[data-offline='ready'] :is(${links})` };
  return JSON.stringify({ prerender: [{ where, eagerness: 'immediate' }] });
}

function alternateTags(path: string | null): string {
  if (path === null || builtLanguages.length < 2) return '';
  const tag = (name: string, address: string): string =>
    `<link rel="alternate" hreflang="${name}" href="${import.meta.env.PARLOUR_ORIGIN ?? ''}${address}">`;
  return (
    builtLanguages.map((each) => tag(each, href(path, each))).join('') +
    tag('x-default', href(path, 'en'))
  );
}

export function documentHtml({ page, path, assets, body, bootScript }: DocumentParts): string {
  const title = escapeHtml(page.title);
  const description = escapeHtml(page.description);
  const rules = page.likelyLinks && speculationRules(page.likelyLinks);
  // A disabled link is never fetched, but tells the chunk loader that this sheet is already here.
  const inlined = assets.sheets.map(
    ({ file }) => `<link rel="stylesheet" href="${rootHref(file)}" disabled>`,
  );
  const scripts = assets.scripts.map((file, n) =>
    n < assets.scripts.length - 1
      ? `<link rel="modulepreload" href="${rootHref(file)}">`
      : `<script type="module" src="${rootHref(file)}"></script>`,
  );

  return `<!doctype html>
<html lang="${t.locale}" data-parlour-theme="night"${page.isGame ? ' data-font-waits' : ''}>
<head>
<meta charset="utf-8">
${policyTag(rules ? [bootScript, rules] : [bootScript])}
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${title}</title>
${WAIT_FOR_FOOTER}
${scripts.join('')}
<meta name="description" content="${description}">
<meta name="theme-color" content="#161b40">
<meta property="og:type" content="website">
<meta property="og:site_name" content="Parlour">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:image" content="${import.meta.env.PARLOUR_ORIGIN ?? ''}${rootHref('preview.png')}">
<meta name="twitter:card" content="summary_large_image">
${alternateTags(path)}
${import.meta.env.DEV ? '' : `<link rel="manifest" href="${href('manifest.webmanifest')}">`}
<link rel="apple-touch-icon" href="${rootHref('icon-192.png')}">
<link rel="icon" href="${rootHref('favicon.svg')}" type="image/svg+xml">
${fontTag(assets, page.isGame ?? false)}
<script>${bootScript}</script>${rules ? `<script type="speculationrules">${rules}</script>` : ''}
<style>${START_NOTICE_CSS}${assets.sheets.map(({ css }) => css).join('')}</style>
${inlined.join('')}
</head>
<body>
${startNotices()}
<div id="root">${body}</div>
</body>
</html>
`;
}
