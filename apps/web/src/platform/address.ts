/** The address of a page or file of the portal, such as `href('word/')`, under the base path. */
export function href(path: string): string {
  return import.meta.env.BASE_URL + path;
}
