import { describe, expect, test } from 'vitest';
import { isUnfit } from '../../server/conduct/names.js';
import { arrangeLobby } from '../../shared/conduct/lobby-order.js';
import { refusalOf } from '../../shared/conduct/permission.js';
import { trustOf } from '../../shared/conduct/trust.js';

const list = (text) => text.split(/,\s*/);

test('trust takes days, which no number of opponents makes up for', () => {
  const experiences = [
    [0, 0],
    [1, 500],
    [2, 1],
    [30, 1],
    [3, 2],
  ];
  expect(experiences.map(([days, people]) => trustOf({ days, people }))).toEqual([0, 1, 2, 2, 3]);
});

test('a ban leaves only play by link, and a block not even that', () => {
  const deeds = ['play', 'meet', 'chat', 'report', 'moderate'];
  const codes = (asker) => deeds.map((deed) => refusalOf(deed, asker)?.error.code ?? 'ok').join(' ');
  expect(codes({ blocked: false })).toBe('ok ok ok ok not-moderator');
  expect(codes({ standing: { moderator: true } })).toBe('ok ok ok ok ok');
  expect(codes({ standing: { moderator: true, banned: true } })).toBe('ok banned banned banned not-moderator');
  expect(refusalOf('play', { blocked: true }).error.code).toBe('blocked');
});

describe('names', () => {
  test('real surnames and places pass', () => {
    const innocent = list(`Scunthorpe, Penistone, Sussex, Essex, Middlesex, Clitheroe, Cockermouth, Lightwater, Arsenal,
      Montcuq, Condom, Bitche, Pissy, Fucine, Wank, Titisee, Pornic, Nigeria, Niger, Montenegro, Río Negro,
      Dick Van Dyke, Dickinson, Hancock, Babcock, Cockburn, Hitchcock, Cummings, Alan Cumming, Butts, Glasscock, Titus, Cassandra,
      Assange, Shitara, Yamashita, Matsushita, Kuntz, Fick, Fickert, Schwanzer, Marschall, Barsch, Dominique,
      Concha Piquer, Conchita, Putin, Laputa, Diputado, Cabrera, Vergara, Cono Sur, Culebra,
      Constance, Bitencourt, Pedersen, Lacon, Salopek, Peter, Núria, Jörg Müller, Zoé, 李雷, Мария,
      Badminton, Stafford, Modesto, Solans, El Rey León`);
    expect(innocent.filter(isUnfit)).toEqual([]);
  });

  test('abuse in the four languages and posing as the site are found, also when disguised', () => {
    const unfit = list(`fuck you, FUUUCK, f u c k, sh1t, BigAsshole99, hijo de puta, Gilipollas, CABRÓN, puta_madre,
      connard, Fils de pute, enculé, sal0pe, Arschloch, hurensohn88, Fotze, Heil Hitler, Admin, 4dm1n, аdmin, Site Moderator,
      Modératrice, Modest Solans, ModestSolans, El rey oculto`);
    expect(unfit.filter((name) => !isUnfit(name))).toEqual([]);
  });
});

describe('the lobby', () => {
  const listing = (id, { surplus = false, ...entry } = {}) => ({
    entry: { id, phase: 'waiting', online: false, days: 3, players: { white: { id }, black: null }, ...entry },
    surplus,
  });
  const many = (count, name, options) => Array.from({ length: count }, (_, at) => listing(name + at, options));
  const ids = (candidates, listers = {}) =>
    arrangeLobby(candidates, new Map(Object.entries(listers))).map(({ id }) => id);

  test('has open seats first, by trust, and nothing of a banned player', () => {
    const games = [listing('busy', { phase: 'playing' }), ...list('new, old, rogue').map((id) => listing(id))];
    const listers = { busy: { trust: 3 }, old: { trust: 2 }, rogue: { trust: 3, banned: true } };
    expect(ids(games, listers)).toEqual(['old', 'new', 'busy']);
  });

  test('shows a player with no finished game once, and others as often as they list', () => {
    const games = many(3, 'game', { players: { white: { id: 'ana' }, black: null } });
    expect([ids(games), ids(games, { ana: { trust: 1 } })].map(({ length }) => length)).toEqual([1, 3]);
  });

  test('gives little room to newcomers from a busy address, but enough for a club that is present', () => {
    expect(ids([...many(100, 'flood', { surplus: true }), listing('honest')])).toEqual([
      'honest',
      ...ids(many(5, 'flood')),
    ]);
    expect(ids(many(100, 'scattered'))).toHaveLength(10);
    const present = { online: true, days: undefined };
    expect(ids([...many(5, 'first', present), ...many(15, 'more', { ...present, surplus: true })])).toHaveLength(20);
  });
});
