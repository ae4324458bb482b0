import type { GameDefinition, ScreenTypes } from './definition.ts';
import type { GameSettings, Host } from './host.ts';
import { createMemoryStore } from './memory-store.ts';
import { createMemoryPreference, type Preference, type PreferenceSpec } from './preference.ts';
import type { RoundStore } from './round-store.ts';
import { createSpeaker } from './speaker.ts';
import { createTexts, type Messages } from './text.ts';

/** The parts of a host that only an app can supply, and any others that it wants to. */
export interface MemoryHostOptions
  extends
    Pick<Host, 'announce' | 'reportFailure'>,
    Partial<Pick<Host, 'ownsPage' | 'slots' | 'speech' | 'packs'>> {
  /** The default is English. */
  readonly messages?: Messages;
}

/** A host that stores nothing: choices and bests last as long as it does. */
export function createMemoryHost({
  messages = { language: 'en' },
  ...parts
}: MemoryHostOptions): Host {
  const settings = createMemoryPreference<GameSettings>({
    sound: true,
    motion: 'system',
    vibration: true,
  });
  const speaker = createSpeaker();
  settings.subscribe(({ sound }) => speaker.setVolume(sound ? 0.7 : 0));
  speaker.setVolume(0.7);
  const preferences = new Map<string, unknown>();
  const stores = new Map<string, unknown>();

  const host: Host = {
    language: messages.language,
    text: createTexts(messages),
    settings,
    speaker,
    ownsPage: false,
    slots: {},
    preference<Fields extends object>({ kind, game, defaults }: PreferenceSpec<Fields>) {
      const name = `${kind} ${game}`;
      if (!preferences.has(name)) preferences.set(name, createMemoryPreference(defaults));
      return preferences.get(name) as Preference<Fields>;
    },
    storeFor<T extends ScreenTypes>(definition: GameDefinition<T>) {
      const { id } = definition.game;
      if (!stores.has(id)) stores.set(id, createMemoryStore(definition, host));
      return stores.get(id) as RoundStore<T>;
    },
    ...parts,
  };
  return host;
}
