import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import '../../shell/field.css';
import { gamePreference } from '../../storage/preference.ts';
import { cleanName, isName, MAX_NAME } from './link.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

const choices = gamePreference<{ name: string }>({
  kind: 'choices',
  game: 'challenge',
  defaults: { name: '' },
  allowed: { name: isName },
});

/** The name that this player's links carry, if they have given one. */
export function ownName(): string | undefined {
  return cleanName(choices.get().name);
}

export function useOwnName(): string | undefined {
  return cleanName(useStore(choices).name);
}

export function NameField(): ReactNode {
  return (
    <label className="field">
      <span>{t('nameField')}</span>
      <input
        value={useStore(choices).name}
        maxLength={MAX_NAME}
        autoComplete="off"
        autoCapitalize="words"
        autoCorrect="off"
        spellCheck={false}
        onChange={(event) => choices.set({ name: event.target.value })}
      />
    </label>
  );
}
