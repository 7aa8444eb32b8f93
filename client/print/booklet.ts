import { GULES } from '../../shared/art/drawing.js';
import { CREST } from '../../shared/art/emblems.js';
import { BOOK, STANDINGS, type Chapter, type Key, type Rule, type Topic } from '../content/rulebook/book.js';
import { SEALS } from '../content/rulebook/seals.js';
import { row, stack, type Block } from './blocks.js';
import { LIGHT, paintMark } from './board.js';
import { paint } from './paint.js';
import { BODY, MUTED, NAME, PAGE, type Paper, type Style } from './paper.js';
import { pictureBlock } from './pictures.js';

const TOPIC: Style = { size: 13.5, font: 'bold', role: 'H3' };
const ASIDE: Style = { size: 10, font: 'italic', color: MUTED, role: 'P' };
const HEADING_HEIGHT = 32;
const PICTURE = 178;
const TILE = 132;
const GUTTER = 18;
const SEAL = 11;

/** Lays out the rule book. No topic is split between pages, and no heading is left at the foot of one. */
export class Booklet {
  private y: number = PAGE.top;

  constructor(private readonly paper: Paper) {}

  set(): void {
    this.paper.addPage();
    this.masthead();
    for (const chapter of BOOK) this.chapter(chapter);
  }

  private masthead(): void {
    const { paper } = this;
    const { rules } = paper.words;
    paint(paper.doc, CREST, PAGE.left, PAGE.top, 48);
    paper.write(NAME, PAGE.left + 60, PAGE.top - 6, 400, { size: 33, font: 'bold', role: 'H1' });
    const byline = `${rules('title')} · ${rules('byline')}`;
    paper.write(byline, PAGE.left + 61, PAGE.top + 36, 400, { size: 13, font: 'italic', color: GULES, role: 'P' });
    this.y += 64;
    this.place(this.text(rules('summary'), PAGE.width, { ...BODY, size: 11 }), 14);

    const pitch = (PAGE.width - 10) / 3;
    const legend = STANDINGS.map((standing) => {
      const width = pitch - SEAL - 14;
      const name = this.text(rules(`standing.${standing}`), width, { ...BODY, font: 'bold' });
      return this.sealed(
        standing,
        stack([name, this.text(rules(`standing.${standing}.means`), width, { ...ASIDE, size: 9.5 })], 0),
      );
    });
    const { height, draw } = row(legend, pitch);
    paper.doc.roundedRect(PAGE.left, this.y - 6, PAGE.width, height + 14, 5).fill('#faf4e4');
    draw(PAGE.left + 10, this.y);
    this.y += height + 9;
  }

  private chapter({ name, intro, gallery, apart, topics }: Chapter): void {
    const pitch = (PAGE.width + GUTTER) / 3;
    const rows = gallery
      ? [topics.slice(0, 3), topics.slice(3)].map((some) =>
          row(
            some.map((topic) => this.tile(topic, TILE, pitch - GUTTER)),
            pitch,
          ),
        )
      : topics.map((topic) => this.topic(topic));
    const opening = stack(
      [
        intro && this.text(this.say(intro), PAGE.width, gallery ? { ...BODY, size: 10.5 } : BODY),
        gallery ? this.key() : undefined,
        rows[0],
      ],
      gallery ? 6 : 10,
    );

    this.y += 6;
    this.makeRoom(apart ? Infinity : HEADING_HEIGHT + opening.height);
    this.y = this.paper.heading(this.paper.words.rules(`${name}.title`), this.y);
    for (const block of [opening, ...rows.slice(1)]) this.place(block, gallery ? 6 : 11);
  }

  private key(): Block {
    const { doc, words } = this.paper;
    const marks = (['quiet', 'capture'] as const).map((mark): Block => ({
      height: 12,
      draw: (x, y) => {
        doc.rect(x, y, 12, 12).fill(LIGHT);
        paintMark(doc, mark, x, y, 12);
        this.paper.write(words.rules(`mark.${mark}`), x + 17, y - 0.5, 120, { ...ASIDE, role: undefined });
      },
    }));
    return row(marks, 120);
  }

  private tile({ name, picture, rules }: Topic, size: number, width: number): Block {
    const title = this.text(this.say(`${name}.title`), width, TOPIC);
    const texts = rules.map((rule) => this.rule(rule, width, 9.5));
    return stack([title, picture && pictureBlock(this.paper, picture, size), ...texts], 3.5);
  }

  private topic({ name, picture, caption, rules }: Topic): Block {
    const width = PAGE.width - (picture ? PICTURE + GUTTER : 0);
    const title = this.text(this.say(`${name}.title`), width, TOPIC);
    const words = stack([title, ...rules.map((rule) => this.rule(rule, width))], 5);
    if (!picture) return words;
    const note =
      caption && this.text(this.say(caption), PICTURE, { ...ASIDE, size: 9, align: 'center', role: 'Caption' });
    const figure = stack([{ height: 2, draw: () => undefined }, pictureBlock(this.paper, picture, PICTURE), note], 1);
    return row([words, figure], width + GUTTER);
  }

  private rule({ text, standing, why }: Rule, width: number, size = BODY.size): Block {
    if (!standing) return this.text(this.say(text), width);
    const rest = width - SEAL - 5;
    const reason = why && this.text(this.paper.words.rules('why', { reason: this.say(why) }), rest, ASIDE);
    return this.sealed(standing, stack([this.text(this.say(text), rest, { ...BODY, size }), reason], 0));
  }

  private sealed(standing: keyof typeof SEALS, { height, draw }: Block): Block {
    const { paper } = this;
    return {
      height,
      draw(x, y) {
        paper.figure(paper.words.rules(`standing.${standing}`), () =>
          paint(paper.doc, SEALS[standing], x, y + 2, SEAL),
        );
        draw(x + SEAL + 5, y);
      },
    };
  }

  private text(text: string, width: number, style = BODY): Block {
    return {
      height: this.paper.height(text, width, style),
      draw: (x, y) => this.paper.write(text, x, y, width, style),
    };
  }

  private say(key: Key): string {
    return (this.paper.words.rules as (key: Key) => string)(key);
  }

  private makeRoom(height: number): void {
    if (this.y + height <= PAGE.bottom) return;
    this.paper.addPage();
    this.y = PAGE.top;
    this.reminder();
  }

  /** What the seals mean, at the foot of the pages that follow the legend. */
  private reminder(): void {
    const { paper } = this;
    const style = { size: 8, color: MUTED };
    let x = PAGE.left + 200;
    for (const standing of STANDINGS) {
      const name = paper.words.rules(`standing.${standing}`);
      paint(paper.doc, SEALS[standing], x, PAGE.foot + 1.5, 8);
      paper.write(name, x + 11, PAGE.foot, 90, style);
      x += paper.doc.widthOfString(name) + 24;
    }
  }

  private place({ height, draw }: Block, gap: number): void {
    this.makeRoom(height);
    draw(PAGE.left, this.y);
    this.y += height + gap;
  }
}
