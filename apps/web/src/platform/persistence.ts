/** Asks the browser not to clear the site's storage. Plain HTTP has no way to ask. */
export function askToPersist(): void {
  const storage: Partial<StorageManager> | undefined = navigator.storage;
  storage?.persist?.().catch(console.warn);
}
