import './figures.css';
import type { Kind, Name, Side } from '../../shared/rules/index.js';
import { BADGES, fileOf, kindOf } from '../content/art/badges.js';
import { PIECES } from '../content/art/pieces.js';
import { Drawing } from '../ui/Drawing.js';

/** The shield of a piece's starting file. */
export function Badge({ name }: { name: Name }) {
  return <Drawing class="badge" art={BADGES[fileOf(name)]} />;
}

/** A piece wearing its badge. It fills the width that it is given. */
export function Figure({ side, name, kind = kindOf(name) }: { side: Side; name: Name; kind?: Kind }) {
  return (
    <span class="figure">
      <Drawing art={PIECES[side][kind]} />
      <Badge name={name} />
    </span>
  );
}
