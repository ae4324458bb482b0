/** Safari reads the file some time after the click. */
const KEEP_MS = 60_000;

/** Offers text to the player as a file to keep. */
export function download(fileName: string, type: string, content: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
