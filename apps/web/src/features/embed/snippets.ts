import { language, rootHref } from '../../platform/address.ts';

/** Servers commonly refuse an address much longer than this. */
const MAX_ADDRESS = 8000;

export interface Embedded {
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
