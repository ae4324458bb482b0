/** The oldest browsers that Parlour runs in. The build lowers its code for them, and checks it. */
export const OLDEST_BROWSERS = { chrome: 109, firefox: 115, safari: 16 };
