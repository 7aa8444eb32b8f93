/** Apart from `urls.ts`, which the page's inline script takes in, and which must therefore import no library. */
import { signal } from '@preact/signals';
import { relative, siteUrl } from './urls.js';

const publicBase = document.querySelector<HTMLMetaElement>('meta[name="public-url"]')?.content ?? siteUrl('/');

/** On the server's own machine, the address by which phones reach it. */
export const networkUrl = signal<string | undefined>(undefined);

/** A page's address as other people reach it. */
export const publicUrl = (path: string): string => new URL(relative(path), networkUrl.value ?? publicBase).href;
