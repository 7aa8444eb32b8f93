import { execFileSync } from 'node:child_process';
import { interleave, ratio } from '../rig/figures.js';
import { pathTo } from '../rig/host.js';

export async function rules({ rounds, scale }) {
  const libraries = ['ours', 'chessops', 'chess.js'].map((name) => ({ name }));
  const seconds = String(scale(1000) / 1000);
  const figures = await interleave(rounds, libraries, ({ name }) => ({
    millions: Number(execFileSync(process.execPath, [pathTo('../peers/perft.js'), name, seconds])) / 1e6,
  }));
  const against = (peer) => ratio(figures.ours.millions, figures[peer].millions, 'million');
  return {
    'perft leaves per second against chessops': against('chessops'),
    'the same against chess.js': against('chess.js'),
  };
}
