import { tableId, type TableName } from '../rules/records';
import { stages } from '../rules/stages/stages';
import { bestTimes, tallies } from './records';

export interface Standing {
  isCleared: boolean;
  /** The best time, in milliseconds. */
  best?: number;
}

/** How far the player has got with each stage. Stage 1 comes first. */
export async function stageStandings(noGuessing = false): Promise<Standing[]> {
  const [tables, games] = await Promise.all([bestTimes.list('stages/'), tallies.list('stages/')]);
  return stages.map((_, n) => {
    const choices: TableName['choices'] = noGuessing ? ['noGuessing'] : [];
    const table = tables.get(tableId({ kind: 'stages', level: String(n + 1), choices }));
    const best = table?.times.at(0)?.milliseconds;
    const { won = 0, cleared = false } = games.get(`stages/${n + 1}`) ?? {};
    return { isCleared: best !== undefined || won > 0 || cleared, best };
  });
}
