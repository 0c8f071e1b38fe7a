import { minesweeper } from './games/minesweeper';
import { startDesktop } from './wimp';

startDesktop([minesweeper]);
