import { describe, expect, test } from 'vitest';
import { fc } from '../../test/fast-check.ts';
import { MAX_LINK_LENGTH, openLink, sealLink } from './index.ts';

const bytesOf = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
const seal = (bytes) => sealLink(bytes).text;
const refusal = (error) => ({ ok: false, error });

const PINEAPPLE = '10090veV7xFkLgmkh2u3sWN';
const opened = { ok: true, bytes: bytesOf('pineapple'), digest: PINEAPPLE.slice(0, 10) };

describe('sealing', () => {
  test('is frozen', () => {
    expect(sealLink(bytesOf('pineapple'))).toEqual({ ok: true, text: PINEAPPLE });
    expect(seal(bytesOf(''))).toBe('10001pyaA6');
  });

  test('gives letters and digits that open to the same bytes', { tags: 'sweep' }, () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
        expect(seal(bytes)).toMatch(/^1[0-9A-Za-z]+$/);
        expect(seal(bytes)).toHaveLength(10 + Math.ceil((bytes.length * 7) / 5));
        expect(openLink(seal(bytes)).bytes).toEqual(bytes);
      }),
    );
  });

  test('leaves no pattern, even between links that begin alike', () => {
    const [first, second] = ['aaaaaaaaaab', 'aaaaaaaaaac'].map((text) => seal(bytesOf(text)));
    expect(new Set([first.slice(10, 17), first.slice(17, 24), second.slice(10, 17)]).size).toBe(3);
  });
});

describe('opening', () => {
  test.each(['', '.', ').', '!', '>', '?utm_source=chat', '&fbclid=Iw3', '#.Yx2', ' 2 more', 'x'])(
    'ignores %j after the link',
    (tail) => expect(openLink(PINEAPPLE + tail)).toEqual(opened),
  );

  test('joins a link that an email wrapped', () => {
    expect(openLink(` ${PINEAPPLE.slice(0, 12)}\r\n ${PINEAPPLE.slice(12)}`)).toEqual(opened);
  });

  test('knows a link that was cut off anywhere, whatever was added to the stump', () => {
    for (let end = 0; end < PINEAPPLE.length; end++) {
      for (const tail of ['', '…', '?utm_source=a0long0campaign0name']) {
        expect(openLink(PINEAPPLE.slice(0, end) + tail)).toEqual(refusal('cut-off'));
      }
    }
  });

  test('notices any changed character', () => {
    for (let at = 4; at < PINEAPPLE.length; at++) {
      for (const char of ['0', '9', 'A', 'Z', 'a', 'z'].filter(
        (other) => other !== PINEAPPLE[at],
      )) {
        const changed = PINEAPPLE.slice(0, at) + char + PINEAPPLE.slice(at + 1);
        expect(openLink(changed)).toEqual(refusal('damaged'));
      }
    }
    expect(openLink(`1008${PINEAPPLE.slice(4)}`)).toEqual(refusal('damaged'));
  });

  test('tells a later version from text that is no link', () => {
    expect(openLink(`2${PINEAPPLE.slice(1)}`)).toEqual(refusal('newer'));
    expect(openLink('9')).toEqual(refusal('newer'));
    expect(openLink('0')).toEqual(refusal('damaged'));
    expect(openLink('hello2')).toEqual(refusal('damaged'));
  });

  test('refuses a stated size past the limit before reading on', () => {
    expect(openLink('1B98')).toEqual(refusal('cut-off'));
    expect(openLink('1B99')).toEqual(refusal('too-long'));
  });
});

test('a link holds bytes up to the limit, and not one more', () => {
  const longest = seal(new Uint8Array(42_850));
  expect(longest).toHaveLength(MAX_LINK_LENGTH);
  expect(openLink(longest).bytes).toHaveLength(42_850);
  expect(sealLink(new Uint8Array(42_851))).toEqual(refusal('too-long'));
});
