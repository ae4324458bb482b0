export { useBigScreen } from './big-screen.tsx';
export {
  createDefinition,
  type GameDefinition,
  type Move,
  type Outcome,
  type Recap,
  type Reviewer,
  type ReviewProps,
  type ScreenTypes,
} from './definition.ts';
export { GameDialog, LazyDialog, NotLoaded, type LazyDialogProps } from './dialogs.tsx';
export { EndingActions, type EndingActionsProps } from './ending-actions.tsx';
export { fieldsOf } from './fields.ts';
export { focusedElement, isFocusLost, moveFocus, useFocusOnStep } from './focus.ts';
export { GameFrame, type GameFrameProps, type ToolbarProps } from './game-frame.tsx';
export { Game, type GameProps } from './game.tsx';
export { useLoaded } from './hooks.ts';
export {
  fixPreference,
  HostContext,
  useHost,
  usePreference,
  useText,
  type GameSettings,
  type Host,
  type HostPacks,
  type ListEntry,
  type ListProblem,
  type OwnList,
  type Slots,
} from './host.ts';
export { digitOf, isSubmitKey, targetOf, UNAIDED, useGameKeys } from './keys.ts';
export {
  createMemoryHost,
  createMemoryStore,
  type GameEnding,
  type GameSave,
  type MemoryHostOptions,
  type MemoryStoreOptions,
} from './memory.ts';
export { dealEntry, textOfDeal } from './packs.ts';
export { parsePreference, type Preference, type PreferenceSpec } from './preference.ts';
export { randomId } from './random-id.ts';
export {
  createLocalStore,
  latestOnly,
  type ActiveRound,
  type HeldRound,
  type HintCost,
  type LocalStore,
  type Permissions,
  type RoundEvent,
  type RoundState,
  type RoundStore,
  type StoreOwner,
} from './round-store.ts';
export {
  GameScreen,
  usePermission,
  useReady,
  useRound,
  useSession,
  useTransient,
  type DiscardWording,
  type FrameState,
  type GameScreenProps,
  type Session,
  type Transient,
} from './session.tsx';
export { createSpeaker, feedback, vibrate, type Speaker, type Tone } from './sound.ts';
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
export { withWordPacks } from './word-packs.ts';
