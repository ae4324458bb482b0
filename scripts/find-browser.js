import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chromium-headless-shell',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((folder) =>
    join(process.env[folder] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

/** The first of these commands that is on the PATH. */
export function findCommand(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The Chrome or Chromium named by CHROME_PATH or installed on this machine, if there is one. */
export function findChromium() {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names no file: ${named}`);
  return named || (findCommand(COMMANDS) ?? USUAL_PLACES.find(existsSync));
}

const UNWANTED_FEATURES = [
  // Each new window would load pages for an address bar that nobody sees: a second of work a test.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,SpareRendererForSitePerProcess',
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled',
  // Only the last --disable-features counts, so those that Playwright turns off are named again.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades',
  'DialMediaRouteProvider,GlobalMediaControls,MediaRouter,LensOverlay,Translate,AutoDeElevate',
  'ThirdPartyStoragePartitioning,OptimizationHints,NetworkTimeServiceQuerying',
];

/** With no browser found, Playwright uses the one that it installed. */
export function chromiumLaunchOptions() {
  return {
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join(',')}`],
  };
}

/**
 * For tests, which read the page and never its pixels. With no memory for pixels, Chromium still
 * lays out, animates and hit-tests, for about a fifth less work. A screenshot would come out blank.
 */
export function testLaunchOptions() {
  const options = chromiumLaunchOptions();
  if (!process.env.PARLOUR_TEST_PIXELS) options.args.push('--force-gpu-mem-available-mb=1');
  return options;
}
