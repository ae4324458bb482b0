// The portal takes each stylesheet and catalogue with the code that uses it. Everyone else gets
// them joined: one stylesheet, and one module for each language.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { compileCatalogue, readLocale } from './compile-messages.ts';

const RESET = 'kit/standalone.css';

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => pattern.test(file))
    .sort();
}

/** The games' class names are short, so each rule is kept to the inside of a game, at no weight. */
function scoped(css: string): string {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if (rule.parent?.type === 'atrule' && rule.parent.name === 'keyframes') return;
    rule.selectors = rule.selectors.map((selector) =>
      /^\.pl-game\b/.test(selector) ? selector : `:where(.pl-game) ${selector}`,
    );
  });
  return sheet.toString();
}

/** Every style of ui and of the games, from the `packages` folder. Later rules win ties. */
export function joinedStyles(packages: string): string {
  const [ui, games] = [join(packages, 'ui/src'), join(packages, 'games/src')];
  const read = (folder: string, file: string): string => readFileSync(join(folder, file), 'utf8');
  const own = filesIn(games, /\.css$/).filter((file) => file !== RESET);
  const kit = own.filter((file) => file.startsWith('kit/'));
  return [
    read(games, RESET),
    ...filesIn(ui, /\.css$/).map((file) => read(ui, file)),
    ...[...new Set([...kit, ...own])].map((file) => scoped(read(games, file))),
  ].join('\n');
}

/** The code of a module that exports all the games' `messages` in one language. */
export function joinedMessages(packages: string, language: string): string {
  const catalogues = Object.entries(readLocale(join(packages, 'games/src/locales'), language)).map(
    ([name, messages]) => [name, compileCatalogue(messages)],
  );
  const messages = { language, catalogues: Object.fromEntries(catalogues) };
  return `export const messages = ${JSON.stringify(messages)};\n`;
}
