import { diagram } from '../support/diagram.js';

export const MATE_ON_F7 = diagram(`
  . . . . . . r k
  . . . . . . p p
  . . . . . . . .
  q . . . . . N .
  . P . . . . . .
  . . . . . . . .
  . P P . . . . .
  . K . . . . . .`);
