// Builds the portal in a made-up language, in which every message is accented and a third longer.
import { mergeConfig } from 'vite';
import portal from '../../vite.config.ts';

const ACCENTED = 'àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const stretch = (text) =>
  text
    .replaceAll(/[aeiou]/g, '$&$&')
    .replaceAll(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

/** Changes the text of a compiled message, and none of its names. */
function stretchMessage(message) {
  if (typeof message === 'string') return stretch(message);
  return Array.isArray(message) ? message.map(stretchNode) : message;
}

function stretchNode(node) {
  if (!Array.isArray(node)) return stretchMessage(node);
  const [name, type, cases] = node;
  if ([1, 2, 3].includes(type)) return [name, type, stretchAll(cases)];
  const isTag = type !== undefined && (typeof type !== 'number' || type === 0);
  return isTag ? [name, ...stretchMessage(node.slice(1))] : node;
}

const stretchAll = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, each]) => [key, stretchMessage(each)]));

const pseudo = {
  name: 'pseudo-language',
  transform: {
    filter: { id: /catalogue:/ },
    handler(code) {
      const messages = JSON.parse(code.slice('export default '.length, -1));
      return { code: `export default ${JSON.stringify(stretchAll(messages))};`, map: null };
    },
  },
};

export default mergeConfig(portal, { plugins: [pseudo] });
