import type { ComponentChildren } from 'preact';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';
import { rules } from '../../content/locales/rules/index.js';
import type { Chapter, Key, Rule, Standing, Topic } from '../../content/rulebook/book.js';
import { SEALS } from '../../content/rulebook/seals.js';
import { Illustration } from './Illustration.js';

/** The book's own sentences have no placeholders. */
const say = rules as (key: Key) => string;

export function ChapterView({ chapter, children }: { chapter: Chapter; children?: ComponentChildren }) {
  const { name, intro, gallery, topics } = chapter;
  return (
    <section class="chapter" id={name} tabIndex={-1}>
      <h2>{rules(`${name}.title`)}</h2>
      {intro && <p>{say(intro)}</p>}
      {children}
      {gallery && (
        <p class="row key" aria-hidden="true">
          {(['quiet', 'capture'] as const).map((mark) => (
            <span key={mark}>
              <span class="square" data-mark={mark} />
              {rules(`mark.${mark}`)}
            </span>
          ))}
        </p>
      )}
      {topics.length > 0 && (
        <div class={classes('topics', { gallery })}>
          {topics.map((topic) => (
            <TopicView key={topic.name} {...topic} />
          ))}
        </div>
      )}
    </section>
  );
}

function TopicView({ name, rules: list, picture, caption }: Topic) {
  return (
    <div class={classes('topic', { illustrated: picture })}>
      <h3>{rules(`${name}.title`)}</h3>
      {picture && (
        <figure>
          <Illustration picture={picture} />
          {caption && <figcaption class="hint">{say(caption)}</figcaption>}
        </figure>
      )}
      <div class="stack">
        {list.map((rule) => (
          <RuleView key={rule.text} {...rule} />
        ))}
      </div>
    </div>
  );
}

function RuleView({ text, standing, why }: Rule) {
  return (
    <div class="rule" data-standing={standing}>
      {standing && <StandingLabel standing={standing} />}
      <p>{say(text)}</p>
      {why && <p class="why">{rules('why', { reason: say(why) })}</p>}
    </div>
  );
}

export function StandingLabel({ standing }: { standing: Standing }) {
  return (
    <span class={`standing ${standing}`}>
      <Drawing art={SEALS[standing]} />
      {rules(`standing.${standing}`)}
    </span>
  );
}
