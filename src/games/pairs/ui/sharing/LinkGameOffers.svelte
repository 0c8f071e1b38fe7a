<!-- In the top corners of the result of a game that came from a link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../../lib/words';
  import type { ViewProps } from '../../../../kit';
  import { Button } from '../../../../wimp';
  import { isBuiltIn } from '../../store/built-in-sets';
  import type { PairsTypes } from '../../store/pairs-types';
  import { ownSlot } from '../../store/stored-game';

  const { session, game }: ViewProps<PairsTypes> = $props();
  const { cardSet, cards, sharedName: name = '' } = $derived(game.setUp);

  let isKept = $state(false);
  let isKeeping = false;

  onMount(() => {
    if (isBuiltIn(cardSet.id)) return;
    const offered = cards;
    void session.task.use(async () => {
      isKept = await (await import('../library/keep-shared-set')).isKept(offered);
    });
  });

  async function keep(): Promise<void> {
    if (isKeeping) return;
    isKeeping = true;
    // Another game may be on show by the time that the code has come.
    const set = { ...cards, id: cardSet.id, name };
    await session.task.use(async () => {
      const { keepSharedSet } = await import('../library/keep-shared-set');
      isKept = await keepSharedSet(session, set);
    });
    isKeeping = false;
  }
</script>

<div>
  {#if !isBuiltIn(cardSet.id)}
    <Button
      label={isKept ? t('Kept', {}, 'a card set') : t('Keep this set')}
      help={t('Click to add these cards to your own card sets.')}
      shaded={isKept ? t('They are in your card sets.') : undefined}
      onpress={keep}
    />
  {/if}
  <Button
    label={t('My own game')}
    help={t('Click to go back to your own game and choices.')}
    onpress={() => session.task.use(() => session.open(ownSlot))}
  />
</div>

<style>
  div {
    position: absolute;
    inset: 10px 10px auto;
    z-index: 5;
    display: flex;
    justify-content: space-between;
    gap: 8px;
  }
</style>
