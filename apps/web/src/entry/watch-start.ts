/**
 * Sets `data-start` on the page to the reason why it has not started, which shows a notice. The shell
 * sets it to "done". This is copied into each page as text, so it can use nothing from outside.
 */
export function watchStart(): void {
  const { dataset } = document.documentElement;
  const features = ['findLast' in [], 'structuredClone' in self, 'HTMLDialogElement' in self];
  if (!features.every(Boolean)) dataset.oldBrowser = '';

  setTimeout(() => (dataset.start = dataset.start ?? 'slow'), 15_000);

  const onError = (event: Event): void => {
    const file = (event.target as HTMLScriptElement).src ?? (event as ErrorEvent).filename ?? '';
    const isOwnScript = file.startsWith(origin) && file.includes('/assets/');
    if (!isOwnScript || dataset.start === 'done') return;
    dataset.start = 'failed';
  };
  addEventListener('error', onError, true);

  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('.start-notice a')) return;
    // Following the link would drop a fragment that holds a challenge or a list.
    event.preventDefault();
    // A plain reload would reuse a wrong answer that the host had marked as good for ever.
    const tags = document.querySelectorAll('script[src],link[rel=modulepreload]');
    const downloads = Array.from(tags, async (tag) => {
      const address = tag.getAttribute('src') ?? tag.getAttribute('href') ?? '';
      await (await fetch(address, { cache: 'reload' })).blob();
    });
    const timeout = new Promise((resolve) => setTimeout(resolve, 2000));
    void Promise.race([Promise.allSettled(downloads), timeout]).then(() => location.reload());
  });
}
