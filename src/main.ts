import { startDesktop } from './wimp';

startDesktop([]);
