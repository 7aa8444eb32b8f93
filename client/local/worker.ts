/** Runs one kind of game, which is the worker's name, and keeps its cards out of the page. */
import { expose } from 'comlink';
import { randomHex } from '../platform/random.js';
import { Host } from './host.js';
import type { GameKind } from './setup.js';
import { BrowserStore } from './store.js';

const random = () => parseInt(randomHex().slice(0, 12), 16) / 16 ** 12;

expose(new Host(new BrowserStore(self.name as GameKind), { now: Date.now, random }));
