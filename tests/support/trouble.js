/** Collects what goes wrong on a page: errors, failed requests, and requests that leave `home`. */
export function watchForTrouble(page, home) {
  const trouble = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') trouble.push(`${message.text()} ${message.location().url}`);
  });
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(home)) trouble.push(`Asked for ${url}`);
  });
  return trouble;
}
