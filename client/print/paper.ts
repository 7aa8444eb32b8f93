import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { GULES, INK } from '../../shared/art/drawing.js';
import type { Language } from '../platform/translation.js';
import type { Words } from '../content/rulebook/describe.js';

export const NAME = 'El rey oculto';

/** In points, on A4. Letter is 50 shorter, and all that is inked fits it unscaled, centred or from the top. */
export const PAGE = { left: 46, top: 46, width: 503, bottom: 752, foot: 760, middle: 297.64 } as const;

export const MUTED = '#65584a';
export const RULE = '#b9861f';

const resolve = createRequire(import.meta.url).resolve;
const font = (cut: string) => readFileSync(resolve(`@fontsource/alegreya/files/alegreya-latin-${cut}.woff`));
const FONTS = { regular: font('400-normal'), italic: font('400-italic'), bold: font('700-normal') };

export interface Style {
  readonly size: number;
  readonly font?: keyof typeof FONTS;
  readonly color?: string;
  readonly align?: 'center' | 'right';
  /** Its part in the document, for a screen reader. Without one it is decoration, or part of a figure. */
  readonly role?: 'H1' | 'H2' | 'H3' | 'P' | 'Caption';
}

export const BODY: Style = { size: 11.3, role: 'P' };
export const CHAPTER: Style = { size: 19, font: 'bold', color: GULES, role: 'H2' };

/** A tagged PDF in one language. The same calls always give the same bytes. */
export class Paper {
  readonly doc: PDFKit.PDFDocument;
  private readonly root: PDFKit.PDFStructureElement;
  private pages = 0;

  constructor(
    language: Language,
    readonly words: Words,
  ) {
    this.doc = new PDFDocument({
      size: 'A4',
      margin: 0,
      autoFirstPage: false,
      pdfVersion: '1.7',
      tagged: true,
      lang: language,
      displayTitle: true,
      // The file's ID is a hash of these, so the date is a fixed one.
      info: { Title: `${NAME}: ${words.rules('title')}`, Subject: words.rules('byline'), CreationDate: new Date(0) },
    });
    for (const [name, file] of Object.entries(FONTS)) this.doc.registerFont(name, file);
    this.root = this.doc.struct('Document');
    this.doc.addStructure(this.root);
  }

  get page(): number {
    return this.pages;
  }

  addPage({ foot = true } = {}): void {
    this.doc.addPage();
    this.pages++;
    if (!foot) return;
    const style = { size: 8, color: MUTED };
    this.write(`${NAME} · ${this.words.rules('byline')}`, PAGE.left, PAGE.foot, PAGE.width, style);
    this.write(String(this.pages), PAGE.left, PAGE.foot, PAGE.width, { ...style, align: 'right' });
  }

  height(text: string, width: number, style: Style): number {
    return this.use(style).heightOfString(text, { width, lineGap: gap(style) });
  }

  /** Returns where the text ends. */
  write(text: string, x: number, y: number, width: number, style: Style): number {
    const draw = () => void this.use(style).text(text, x, y, { width, align: style.align, lineGap: gap(style) });
    if (style.role) this.root.add(this.doc.struct(style.role, {}, draw));
    else draw();
    return this.doc.y;
  }

  /** A chapter's heading, with its rule and its bookmark. Returns where it ends. */
  heading(text: string, y: number): number {
    this.doc.outline.addItem(text);
    const end = this.write(text, PAGE.left, y, PAGE.width, CHAPTER) + 2;
    this.doc.rect(PAGE.left, end, PAGE.width, 1).fill(RULE);
    return end + 7;
  }

  figure(alt: string, draw: () => void): void {
    this.root.add(this.doc.struct('Figure', { alt }, draw));
  }

  finish(): Promise<Buffer> {
    this.root.end();
    this.doc.end();
    return buffer(this.doc);
  }

  private use({ font = 'regular', size, color = INK }: Style): PDFKit.PDFDocument {
    return this.doc.font(font).fontSize(size).fillColor(color);
  }
}

/** Alegreya's own leading is too loose for short columns. */
const gap = ({ size }: Style) => -0.14 * size;
