// The portal takes each stylesheet and catalogue with the code that uses it. Everyone else gets
// them joined: a stylesheet for all the games or for each, and one module for each language.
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

const read = (packages: string, name: string, file: string): string =>
  readFileSync(join(packages, name, 'src', file), 'utf8');

/** Some of ui's stylesheets and some of the games', in the order in which they must win ties. */
function joinSheets(packages: string, ui: readonly string[], games: readonly string[]): string {
  const own = games.filter((file) => file !== RESET);
  const kit = own.filter((file) => file.startsWith('kit/'));
  return [
    ...(games.includes(RESET) ? [read(packages, 'games', RESET)] : []),
    ...ui.map((file) => read(packages, 'ui', file)),
    ...[...new Set([...kit, ...own])].map((file) => scoped(read(packages, 'games', file))),
  ].join('\n');
}

/** Every style of ui and of the games, from the `packages` folder. */
export function joinedStyles(packages: string): string {
  const sheetsOf = (name: string): string[] => filesIn(join(packages, name, 'src'), /\.css$/);
  return joinSheets(packages, sheetsOf('ui'), sheetsOf('games'));
}

/** The portal's page has these already, so no game's source imports them. */
const ON_EVERY_PAGE = ['tokens', 'button', 'visually-hidden'];

/** The same styles by folder: the kit's, and what each game adds. None repeats the kit's. */
export function separateStyles(packages: string): [folder: string, css: string][] {
  const files = filesIn(join(packages, 'games/src'), /\.(css|tsx?)$/);
  const sheets = files.filter((file) => file.endsWith('.css'));
  const within = (folder: string) => (file: string) => file.startsWith(`${folder}/`);
  const componentsOf = (folder: string): string[] =>
    files
      .filter(within(folder))
      .flatMap((file) => [...read(packages, 'games', file).matchAll(/ui\/styles\/([\w-]+)\.css/g)])
      .map(([, name]) => name as string);
  const shared = [...ON_EVERY_PAGE, ...componentsOf('kit')];

  return [...new Set(sheets.map((file) => file.split('/')[0] as string))].map((folder) => {
    const names =
      folder === 'kit' ? shared : componentsOf(folder).filter((n) => !shared.includes(n));
    const ui = [...new Set(names)].sort().map((name) => `${name}/${name}.css`);
    return [folder, joinSheets(packages, ui, sheets.filter(within(folder)))];
  });
}

/** The code of a module that exports all the games' `messages` in one language. */
export function joinedMessages(packages: string, language: string): string {
  const catalogues = Object.entries(readLocale(join(packages, 'games/src/locales'), language)).map(
    ([name, messages]) => [name, compileCatalogue(messages)],
  );
  const messages = { language, catalogues: Object.fromEntries(catalogues) };
  return `export const messages = ${JSON.stringify(messages)};\n`;
}
