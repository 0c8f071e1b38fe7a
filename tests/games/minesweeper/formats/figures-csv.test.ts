import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { figuresCsv } from '../../../../src/games/minesweeper/formats/figures-csv';
import { figuresWith } from '../rules/sample-figures';

const rowsOf = (...games) =>
  Papa.parse(figuresCsv(games.map(figuresWith)), { header: true, skipEmptyLines: true }).data;

test('each game is a row, oldest first', () => {
  expect(rowsOf({ won: false, cause: 'blunder', zini: undefined }, { date: 0 })).toMatchObject([
    { date: '1970-01-01T00:00:00.000Z', result: 'won', seconds: '10', efficiency: '0.8' },
    { result: 'lost', loss: 'blunder', zini: '', '3bv_per_second': '2' },
  ]);
});

test.each(['=1+1', '+1', '-1', '@A1', '\t=1', '=1\n+1'])('%j is not left as a formula', (level) => {
  expect(rowsOf({ level })[0].level).toBe(`'${level}`);
});
