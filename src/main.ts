import { minesweeper } from './games/minesweeper';
import { pairs } from './games/pairs';
import { listenForInstalling } from './platform/installing';
import { workOfflineWhenIdle } from './platform/offline';
import { startDesktop } from './wimp';

listenForInstalling();
void startDesktop([minesweeper, pairs]).then(workOfflineWhenIdle);
