import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import globalData from '@csstools/postcss-global-data';
import customMedia from 'postcss-custom-media';
import { defineConfig } from 'vite';
import { LANGUAGES } from './client/platform/translation.js';
import { pdfName } from './client/content/rulebook/book.js';
import { buildPdf } from './client/print/index.js';
import { BROWSER_TARGETS } from './scripts/bundle.js';
import { chunks } from './scripts/chunks.js';
import { serviceWorker } from './scripts/service-worker.js';

const SIZES = fileURLToPath(new URL('client/ui/sizes.css', import.meta.url));

/** The server sends these as they are, so no request pays for compression. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }) {
    for (const name of readdirSync(dir, { recursive: true })) {
      if (!/\.(js|css|svg)$/.test(name)) continue;
      const file = join(dir, name);
      const content = readFileSync(file);
      writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
      writeFileSync(`${file}.br`, brotliCompressSync(content));
    }
  },
};

/** Vite lists the licences of bundled code, but not that of a font. */
const fontLicense = {
  name: 'font-license',
  generateBundle() {
    const source = readFileSync(new URL('node_modules/@fontsource/alegreya/LICENSE', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'font-license.txt', source });
  },
};

const printRules = {
  name: 'print-rules',
  async generateBundle() {
    for (const language of LANGUAGES) {
      this.emitFile({ type: 'asset', fileName: pdfName(language), source: await buildPdf(language) });
    }
  },
};

export default defineConfig({
  root: 'client',
  base: './',
  css: { postcss: { plugins: [globalData({ files: [SIZES] }), customMedia()] } },
  plugins: [chunks, fontLicense, printRules, serviceWorker, precompress],
  build: {
    target: BROWSER_TARGETS,
    outDir: '../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
