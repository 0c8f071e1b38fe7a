import { expose } from 'comlink';
import { fewestClicks } from '../../solver/clicks/fewest-clicks';
import { greedyZini } from '../../solver/clicks/zini';

const search = { fewestClicks, greedyZini };

export type Search = typeof search;
expose(search);
