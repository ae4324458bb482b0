// An app's own words are checked here, for apps that have no compiler to do it. A fault is for the
// developer, so it goes to the console, and the player gets the message that was built in.
import { catalogueNames } from '../locales/catalogue.ts';
import type { Host } from './host.ts';
import { createTexts, type Catalogue, type CompiledMessages, type Messages } from './text.ts';

const complain = (fault: string): void => console.error(`Parlour: in "messages", ${fault}`);

/** Names each catalogue that Parlour lacks. A game of the app's own may have others of any new name. */
export function checkCatalogueNames(messages: Messages<string> | undefined, gameId: string): void {
  const known = catalogueNames();
  const isOwn = (name: string): boolean =>
    !known.includes(gameId) && !known.includes(name.split('/')[0] ?? '');
  for (const name of Object.keys(messages?.catalogues ?? {})) {
    if (known.includes(name) || isOwn(name)) continue;
    complain(`there is no catalogue "${name}". They are: ${known.join(', ')}.`);
  }
}

function faultOf(key: string, given: unknown, { messages }: Catalogue): string | undefined {
  if (!Object.hasOwn(messages, key))
    return `is unknown. The keys are: ${Object.keys(messages).join(', ')}.`;
  if (Array.isArray(given)) return undefined;
  if (typeof given !== 'string') return 'must be a string or a compiled message.';
  return typeof messages[key] !== 'string' && /[{<]/.test(given)
    ? 'has arguments, so it cannot be a plain string. Use compileMessage from @parlour/games/compile.'
    : undefined;
}

/** As `createTexts`, but each catalogue's replacements are checked when it is first used. */
export function checkedTexts({ language, catalogues }: Messages<string>): Host['text'] {
  const sound: Record<string, CompiledMessages> = {};
  const textOf = createTexts({ language, catalogues: sound });
  return (catalogue) => {
    sound[catalogue.name] ??= Object.fromEntries(
      Object.entries(catalogues?.[catalogue.name] ?? {}).flatMap(([key, given]) => {
        if (given === undefined) return [];
        const fault = faultOf(key, given, catalogue);
        if (fault) complain(`"${key}" of the catalogue "${catalogue.name}" ${fault}`);
        return fault ? [] : [[key, given]];
      }),
    );
    return textOf(catalogue);
  };
}
