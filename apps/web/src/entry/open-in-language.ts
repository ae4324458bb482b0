/**
 * Part of the inline script, so it can use nothing but its arguments. A player who has chosen a
 * language gets it for a link that was sent to them, and on the home page. Any other
 * address is taken to mean the language in it.
 */
export function openInLanguage(
  settingsKey: string,
  root: string,
  here: string,
  folders: Record<string, string>,
): void {
  try {
    const { pathname, search, hash } = location;
    const chosen: string = JSON.parse(localStorage.getItem(settingsKey) ?? '').data.language;
    const page = root + folders[here];
    const isShared = /=|%3D/i.test(search + hash);
    const fromOutside = !document.referrer.startsWith(origin + root);
    if (chosen === here || folders[chosen] === undefined || !pathname.startsWith(page)) return;
    if (fromOutside && (isShared || pathname === root)) {
      location.replace(root + folders[chosen] + pathname.slice(page.length) + search + hash);
    }
  } catch {}
}
