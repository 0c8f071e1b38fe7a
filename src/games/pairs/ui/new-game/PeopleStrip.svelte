<!-- The people who will play. Each opens the box for their face and name. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import { mostPlayers } from '../../rules/players';
  import { peopleIn } from '../../store/chosen-players';
  import type { PairsSession } from '../../store/pairs-types';
  import { playerName } from '../../store/player-names';
  import Portrait from '../characters/Portrait.svelte';
  import pencil from './pencil.svg';

  const { session }: { session: PairsSession } = $props();
  const chosen = $derived(session.choices.current);
  const people = $derived(peopleIn(chosen));

  let strip: HTMLElement;

  async function addPerson(): Promise<void> {
    session.choices.save({ people: people.length + 1 });
    await tick();
    // The button goes when the table is full.
    if (people.length === mostPlayers)
      strip.querySelector<HTMLElement>(':scope > :last-child')?.focus();
  }
</script>

<div class="people" role="group" aria-label={t('Players')} bind:this={strip}>
  {#each people as player, seat (seat)}
    <Button
      label={t('{name}: face and name', { name: playerName(player.name) })}
      help={t("Click to pick this player's face, and to type their name.")}
      onpress={() => session.task.use(() => session.openWindow('person', { seat }))}
    >
      <span class="face"><Portrait {player} {seat} /></span>
      <span class={['name', { spared: people.length > 1 }]}>{playerName(player.name)}</span>
      <img class={{ spared: people.length > 1 }} src={pencil} alt="" />
    </Button>
  {/each}
  {#if chosen.against === 'person' && people.length < mostPlayers}
    <Button
      label={t('Add a player')}
      help={t('Click to let one more person play. There is room for four.')}
      onpress={addPerson}
    >
      <svg viewBox="0 0 20 20"><path d="M3 10h14M10 3v14" /></svg>
    </Button>
  {/if}
</div>

<style>
  .people {
    --button-width: 44px;
    container-type: inline-size;
    display: flex;
    flex: 1;
    gap: var(--gap);
  }
  .face {
    width: 36px;
    height: 36px;
  }
  .name {
    max-width: calc(25cqw - 78px);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name:not(.spared) {
    max-width: calc(100cqw - 78px);
  }
  img,
  svg {
    width: 20px;
  }
  path {
    stroke: currentColor;
    stroke-width: 4;
    stroke-linecap: round;
  }
  @container (width < 520px) {
    .spared {
      display: none;
    }
  }
</style>
