import { href, rootHref } from '../platform/address.ts';
import { portalText } from '../shell/text.ts';
import { PAGES } from './pages.ts';

const t = portalText('shell');

const icon = (size: number): object => ({
  src: rootHref(`icon-${size}.png`),
  sizes: `${size}x${size}`,
  type: 'image/png',
});

/** This language's web manifest. Every language has the same id, so they are one installed app. */
export const renderManifest = (): string =>
  JSON.stringify({
    id: rootHref(''),
    name: 'Parlour',
    short_name: 'Parlour',
    description: PAGES.home.description,
    lang: t.locale,
    start_url: href(''),
    scope: rootHref(''),
    display: 'standalone',
    background_color: '#161b40',
    theme_color: '#161b40',
    categories: ['games', 'education'],
    icons: [icon(192), icon(512), { ...icon(512), purpose: 'maskable' }],
  });
