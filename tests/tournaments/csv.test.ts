import { expect, test } from 'vitest';
import { standingsCsv } from '../../server/tournaments/downloads.js';

const MARKS = { rank: 1, points: 0.5, buchholz: 0.5, sonnebornBerger: 0.25 };

function linesFor(names, language = 'en') {
  const standings = names.map((name, index) => ({ ...MARKS, player: `id ${index}`, name, number: index + 1 }));
  return standingsCsv({ standings }, language).split('\r\n');
}

const cellsFor = (names) =>
  linesFor(names)
    .slice(1, -1)
    .map((line) => line.slice('1,'.length, -',0.5,0.5,0.25'.length));

test('the standings are marked as UTF-8, with the separator and the decimals of their language', () => {
  expect(linesFor(['Núria'])).toEqual(['\ufeffRank,Name,Points,Buchholz,Sonneborn-Berger', '1,Núria,0.5,0.5,0.25', '']);
  expect(linesFor(['Núria'], 'de')).toEqual([
    '\ufeffPlatz;Name;Punkte;Buchholz;Sonneborn-Berger',
    '1;Núria;0,5;0,5;0,25',
    '',
  ]);
});

test('names stay text, and ordinary ones stay as they are', () => {
  expect(cellsFor(['=1+1', '007', 'a;"b", c', '@x'])).toEqual(["'=1+1", "'007", '"a;""b"", c"', "'@x"]);
  const ordinary = ['4B Zoé', 'Jean-Luc', 'J.-P. Roy', 'Ana - 4B', 'ana@club'];
  expect(cellsFor(ordinary)).toEqual(ordinary);
});

test.each([',', ';', '|', ' '])('no name becomes a formula if a spreadsheet splits at "%s"', (separator) => {
  const names = ['a;=1+1;', 'a,=1+1,', 'a;"=1+1"', 'a; -1+1', 'a|@SUM(1)', 'a +1+1', 'a;＝1'];
  const cells = ['en', 'de'].flatMap((language) => linesFor(names, language)).flatMap((line) => line.split(separator));
  expect(cells.filter((cell) => /^[ "]*[=+\-@＝]./.test(cell))).toEqual([]);
});

test('namesakes and nameless players are told apart', () => {
  expect(cellsFor(['Ana', 'Ana', 'Ana (1)', 'Zoé', 'Zoe\u0301', null, null, 'Pere'])).toEqual([
    ...['Ana (1)', 'Ana (2)', 'Ana (1) (3)', 'Zoé (4)', 'Zoe\u0301 (5)'],
    ...['Player 6', 'Player 7', 'Pere'],
  ]);
});
