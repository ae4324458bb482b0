import { randomToken } from '../../platform/device.ts';

/** What a pupil's card says. */
export interface Card {
  readonly code: string;
  readonly number: number;
  readonly secret: string;
}

export const CODE_LENGTH = 6;
export const SECRET_LENGTH = 4;
/** No vowels, so that a code is no word, and no L, so that none is misread. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ';

function drawFrom(characters: string, length: number): string {
  const drawOne = (): string =>
    characters.charAt(Number.parseInt(randomToken().slice(0, 8), 16) % characters.length);
  return Array.from({ length }, drawOne).join('');
}

export const drawCode = (): string => drawFrom(CODE_LETTERS, CODE_LENGTH);
export const drawSecret = (): string => drawFrom('0123456789', SECRET_LENGTH);
/** An id that begins with a letter for its kind, such as "p" for a pupil. */
export const drawId = (kind: string): string => kind + randomToken().slice(0, 12);

/** A card as it stands after "#card=" in its QR code. */
export const cardAsText = ({ code, number, secret }: Card): string => `${code}-${number}-${secret}`;

/** Reads what `cardAsText` wrote, or the same parts as a pupil typed them. */
export function parseCard(text: string): Card | undefined {
  const plain = text.normalize('NFKC').replace(/\s/g, '').toUpperCase();
  const [, code, number, secret] = /^([A-Z]{6})-(\d{1,4})-(\d{4})$/.exec(plain) ?? [];
  return code && secret ? { code, number: Number(number), secret } : undefined;
}
