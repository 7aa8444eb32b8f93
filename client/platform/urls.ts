const base = new URL('.', document.baseURI);
const publicBase = document.querySelector<HTMLMetaElement>('meta[name="public-url"]')?.content ?? base;

const relative = (path: string) => path.replace(/^\//, './');

/** The address of `/learn` or `/api/games`, under the site's path prefix. */
export const siteUrl = (path: string): string => new URL(relative(path), base).href;

/** The same, as other people reach it. */
export const publicUrl = (path: string): string => new URL(relative(path), publicBase).href;

export const pathOf = ({ pathname }: { pathname: string }): string => `/${pathname.slice(base.pathname.length)}`;

export const roomPath = (id: string): string => `/g/${id}`;
