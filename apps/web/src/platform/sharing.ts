/** What is passed on. A link goes after the text. */
export interface Shareable {
  readonly text?: string;
  readonly url?: string;
}

/** `'by-hand'` means that nothing worked, so the player must be shown the text. */
export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'by-hand';

export function plainText({ text, url }: Shareable): string {
  return [text, url].filter(Boolean).join('\n');
}

/** The clipboard is missing on plain HTTP, and may be refused anywhere. */
export async function copy(content: Shareable): Promise<ShareOutcome> {
  try {
    await navigator.clipboard.writeText(plainText(content));
    return 'copied';
  } catch {
    return 'by-hand';
  }
}

/**
 * Tries the share sheet, then the clipboard. Call it straight from a tap, with nothing awaited
 * first: Safari allows neither once the tap is over.
 */
export async function share(content: Shareable): Promise<ShareOutcome> {
  if (!hasShareSheet()) return copy(content);
  try {
    await navigator.share(content);
    return 'shared';
  } catch (error) {
    // `InvalidStateError` means that an earlier share sheet is still open.
    const { name } = error as DOMException;
    return name === 'AbortError' || name === 'InvalidStateError' ? 'cancelled' : copy(content);
  }
}

export function hasShareSheet(): boolean {
  return typeof navigator.share === 'function';
}

/** How long a download's address stays valid: Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

/** Offers text to the player as a file to keep. */
export function download(fileName: string, type: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
