import { t } from '../../../../lib/words';
import type { MenuItem } from '../../../../wimp';
import type { State } from '../../rules/state';

/** Only Classic is a matter of the layout alone, so other kinds get no item. */
export function fewestClicksItems(
  { setUp }: State,
  shaded: string | undefined,
  action: () => Promise<void>,
): MenuItem[] {
  const help = t(
    'Click SELECT to watch this board cleared in the fewest clicks that can be found.',
  );
  return setUp.kind === 'classic' ? [{ label: t('Fewest clicks'), help, shaded, action }] : [];
}
