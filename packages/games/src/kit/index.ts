export { useBigScreen } from './big-screen.tsx';
export type { GameDefinition, Move, Outcome, Recap, Reviewer, ScreenTypes } from './definition.ts';
export { GameDialog, LazyDialog, NotLoaded, type LazyDialogProps } from './dialogs.tsx';
export { EndingActions, type EndingActionsProps } from './ending-actions.tsx';
export { feedback, vibrate } from './sound.ts';
export { fieldsOf } from './fields.ts';
export { focusedElement, isFocusLost, moveFocus, useFocusOnStep } from './focus.ts';
export { GameFrame, type GameFrameProps } from './game-frame.tsx';
export {
  GameScreen,
  usePermission,
  useReady,
  useRound,
  useSession,
  useTransient,
  type GameScreenProps,
} from './session.tsx';
export { Game, type GameProps } from './game.tsx';
export {
  fixPreference,
  HostContext,
  useHost,
  usePreference,
  useText,
  type GameSettings,
  type Host,
  type Slots,
} from './host.ts';
export { digitOf, isSubmitKey, targetOf, useGameKeys } from './keys.ts';
export {
  createLocalStore,
  latestOnly,
  type HeldRound,
  type LocalStore,
  type StoreOwner,
} from './round-store.ts';
export { createMemoryHost, type MemoryHostOptions } from './memory.ts';
export { createMemoryStore, type GameEnding, type MemoryStoreOptions } from './memory.ts';
export { dealEntry, textOfDeal } from './packs.ts';
export type { HostPacks, ListEntry, ListProblem, OwnList } from './host.ts';
export { withWordPacks } from './word-packs.ts';
export { parsePreference, type Preference, type PreferenceSpec } from './preference.ts';
export { randomId } from './random-id.ts';
export type {
  ActiveRound,
  Permissions,
  RoundEvent,
  RoundState,
  RoundStore,
} from './round-store.ts';
export type { DiscardWording, FrameState, Session, Transient } from './session.tsx';
export { createSpeaker, type Speaker } from './sound.ts';
export type { SayOptions, Speech } from './speech.ts';
export {
  createText,
  createTexts,
  sentences,
  type Catalogue,
  type CompiledMessages,
  type Messages,
  type MessageValues,
  type Text,
} from './text.ts';
export { after } from './timer.ts';
export type { Tone } from './sound.ts';
export type { ToolbarProps } from './game-frame.tsx';
export { useLoaded } from './hooks.ts';
