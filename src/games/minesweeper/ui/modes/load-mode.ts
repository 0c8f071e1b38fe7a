import type { Kind } from '../../rules/set-up';
import { classic } from '../classic/classic';
import type { Mode } from './mode';

const loaders: Record<Kind, () => Promise<Mode>> = {
  classic: () => Promise.resolve(classic),
  annoying: async () => (await import('../annoying/annoying')).annoying,
  stages: async () => (await import('../stages/stages-mode')).stagesMode,
};

export function loadMode(kind: Kind): Promise<Mode> {
  return loaders[kind]();
}
