import { minesweeper } from './games/minesweeper';
import { pairs } from './games/pairs';
import { startDesktop } from './wimp';

void startDesktop([minesweeper, pairs]);
