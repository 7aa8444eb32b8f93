import './figures.css';
import type { Kind, Name, Side } from '../../shared/rules/index.js';
import { BADGES, fileOf, kindOf } from '../../shared/art/badges.js';
import { PIECES } from '../../shared/art/pieces.js';
import { Drawing } from '../ui/Drawing.js';

/** The shield of a piece's starting file. */
export function Badge({ name }: { name: Name }) {
  return <Drawing class="badge" art={BADGES[fileOf(name)]} />;
}

/** A piece wearing its badge and, once promoted, a small pawn: queen d and pawn d could not be told apart otherwise. It fills the width that it is given. */
export function Figure({ side, name, kind = kindOf(name) }: { side: Side; name: Name; kind?: Kind }) {
  return (
    <span class="figure">
      <Drawing art={PIECES[side][kind]} />
      {kind !== kindOf(name) && <Drawing class="origin" art={PIECES[side].pawn} />}
      <Badge name={name} />
    </span>
  );
}
