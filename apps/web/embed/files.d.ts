// vite.embed.config.ts supplies these.
declare module 'virtual:game-styles' {
  export const styles: string;
}

declare module 'virtual:game-messages' {
  import type { Messages } from '@parlour/games/kit';

  export function loadMessages(language: string): Promise<Messages>;
}
